package stripesim

import (
	"cmp"
	"encoding/gob"
	"encoding/json"
	"slices"
	"strconv"
)

// Base is what every Stripe object has.
type Base struct {
	ID       string `json:"id"`
	Object   string `json:"object"`
	Created  int64  `json:"created"`
	Livemode bool   `json:"livemode"`
	sequence int    // Orders objects made in the same second.
}

func (b *Base) base() *Base { return b }

// Nullable is a string that is null in JSON when it is empty.
type Nullable string

// MarshalJSON implements json.Marshaler.
func (n Nullable) MarshalJSON() ([]byte, error) {
	if n == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(n))
}

// Metadata is a Stripe metadata hash, which is never null in JSON.
type Metadata map[string]string

// MarshalJSON implements json.Marshaler.
func (m Metadata) MarshalJSON() ([]byte, error) {
	if m == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(map[string]string(m))
}

type object interface{ base() *Base }

// table holds one kind of object, by id and oldest first. The zero value is empty.
type table[T object] struct {
	rows []T
	byID map[string]T
}

func byAge[T object](a, b T) int {
	return cmp.Or(cmp.Compare(a.base().Created, b.base().Created), cmp.Compare(a.base().sequence, b.base().sequence))
}

func (t *table[T]) add(row T) {
	if t.byID == nil {
		t.byID = map[string]T{}
	}
	row.base().sequence = len(t.rows)
	at, _ := slices.BinarySearchFunc(t.rows, row, byAge)
	t.rows = slices.Insert(t.rows, at, row)
	t.byID[row.base().ID] = row
}

// backdate changes when a row was made, and reports whether the table has it.
func (t *table[T]) backdate(id string, created int64) bool {
	row, ok := t.byID[id]
	if ok {
		row.base().Created = created
		slices.SortFunc(t.rows, byAge)
	}
	return ok
}

func (t *table[T]) get(id string) (T, error) {
	row, ok := t.byID[id]
	if !ok {
		return row, &apiError{status: 404, Type: invalidRequest, Code: "resource_missing", Message: "No such object: '" + id + "'"}
	}
	return row, nil
}

// pick returns those of the ids that exist. Objects hold the ids of their children, which makes them the index for filtered lists.
func (t *table[T]) pick(ids ...string) []T {
	var rows []T
	for _, id := range ids {
		if row, ok := t.byID[id]; ok {
			rows = append(rows, row)
		}
	}
	return rows
}

func (t *table[T]) encode(e *gob.Encoder) error { return e.Encode(t.rows) }

func (t *table[T]) decode(d *gob.Decoder) error {
	var rows []T
	err := d.Decode(&rows)
	for _, row := range rows {
		t.add(row)
	}
	return err
}

// list is one page of a Stripe list.
type list struct {
	Object  string `json:"object"`
	URL     string `json:"url"`
	HasMore bool   `json:"has_more"`
	Data    []any  `json:"data"`
}

var pageParams = []string{"limit", "starting_after", "created", "expand"}

// page answers a list request, newest first, from rows, which are some of the table's, oldest first.
// show gives a row's JSON form, or false to leave the row out.
func (t *table[T]) page(r request, rows []T, show func(T) (any, bool)) (any, error) {
	limit, err := r.integer("limit", 10, 1, 100)
	if err != nil {
		return nil, err
	}
	if rows, err = createdWithin(r, rows); err != nil {
		return nil, err
	}
	if after := r.Get("starting_after"); after != "" {
		cursor, ok := t.byID[after]
		if !ok {
			return nil, invalid("starting_after", "No such object: '%s'", after)
		}
		end, _ := slices.BinarySearchFunc(rows, cursor, byAge)
		rows = rows[:end]
	}
	page := list{Object: "list", URL: r.path, Data: []any{}}
	for _, row := range slices.Backward(rows) {
		if view, ok := show(row); ok {
			if page.HasMore = int64(len(page.Data)) == limit; page.HasMore {
				break
			}
			page.Data = append(page.Data, view)
		}
	}
	return page, nil
}

// pageOfPayment answers a list request that may name a payment_intent, whose rows have the given ids.
func (t *table[T]) pageOfPayment(r request, ids ...string) (any, error) {
	if err := r.only(append([]string{"payment_intent"}, pageParams...)...); err != nil {
		return nil, err
	}
	rows := t.rows
	if r.Has("payment_intent") {
		rows = t.pick(ids...)
		slices.SortFunc(rows, byAge)
	}
	return t.page(r, rows, func(row T) (any, bool) { return row, true })
}

func createdWithin[T object](r request, rows []T) ([]T, error) {
	firstAt := func(second int64) int {
		at, _ := slices.BinarySearchFunc(rows, second, func(row T, second int64) int { return cmp.Compare(row.base().Created, second) })
		return at
	}
	for bound, text := range r.hash("created") {
		second, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return nil, invalid("created["+bound+"]", "Invalid timestamp: %s", text)
		}
		switch bound {
		case "gte":
			rows = rows[firstAt(second):]
		case "gt":
			rows = rows[firstAt(second+1):]
		case "lt":
			rows = rows[:firstAt(second)]
		case "lte":
			rows = rows[:firstAt(second+1)]
		default:
			return nil, unknownParam("created[" + bound + "]")
		}
	}
	return rows, nil
}

package console

import (
	"maps"
	"net/url"
	"strconv"
)

// pager is one page of a list that is read whole, and that shares its address with other lists.
type pager struct {
	Of                 string // the list's name, which is also its parameter and its anchor
	First, Last, Total int    // counted from 1
	Previous, Next     string
}

// pageWith returns the page that the query asks for, or else the one that has the row at an index.
func pageWith(path string, query url.Values, of string, size, total, index int) pager {
	page, err := strconv.Atoi(query.Get(of))
	if err != nil {
		page = index/size + 1
	}
	pages := max(1, (total+size-1)/size)
	page = min(max(page, 1), pages)
	link := func(to int) string {
		if to < 1 || to > pages {
			return ""
		}
		changed := maps.Clone(query)
		changed.Set(of, strconv.Itoa(to))
		return path + "?" + changed.Encode() + "#" + of
	}
	return pager{of, (page-1)*size + 1, min(page*size, total), total, link(page - 1), link(page + 1)}
}

func rowsOf[T any](p pager, all []T) []T { return all[p.First-1 : p.Last] }

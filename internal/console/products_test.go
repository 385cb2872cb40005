package console_test

import (
	"html"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func signInWithProducts(t *testing.T) *operator {
	t.Helper()
	t.Parallel()
	o := &operator{Shop: shoptest.NewMigrated(t, shoptest.Head+shoptest.TwoProducts+"[limits]\nstripe_calls = \"2000/1s\"\npages = \"5000/1s\"\n")}
	o.Start(app.RoleAll)
	o.cookie = cookieOf(o.post("/sign-in", form("token", o.Settings["ONCEPAID_ADMIN_TOKEN"])))
	return o
}

// sell takes a payment through a session with these keys and values in its metadata.
func (o *operator) sell(email string, pairs ...string) stripesim.Session {
	metadata := stripesim.Metadata{"app": "rentwatch", "email": email}
	for i := 0; i < len(pairs); i += 2 {
		metadata[pairs[i]] = pairs[i+1]
	}
	session := o.Stripe.NewSession(stripesim.SessionSpec{Metadata: metadata, Email: email})
	o.Deliver(o.Pay(session))
	return session
}

// sellLicenses sells a pack, or with no units a plain licence. It returns the licences' ids, oldest first.
func (o *operator) sellLicenses(email, product string, units int) (stripesim.Session, []string) {
	metadata := []string{"kind", "product", "product", product}
	if units > 0 {
		metadata = append(metadata, "quantity", strconv.Itoa(units))
	}
	session := o.sell(email, metadata...)
	return session, shoptest.Query[[]string](o.Shop, `select array_agg(g.license_id::text order by g.license_id)
		from grants g join purchases p on p.id = g.purchase_id where p.session_id = $1`, session.ID)
}

// tokenOf returns a licence's token as it is mailed.
func (o *operator) tokenOf(id string) string {
	token := shoptest.Query[string](o.Shop, `select token from licenses where id = $1`, id)
	return token[:4] + "-" + token[4:8] + "-" + token[8:]
}

// refused posts a form that must come back with nothing done, and returns that page.
func (o *operator) refused(action string, fields ...string) string {
	o.T.Helper()
	before := o.Count("audit where actor = 'console'")
	reply := o.post("/actions/"+action, form(fields...))
	shoptest.Equal(o.T, action+" is refused", reply.Status, http.StatusConflict)
	shoptest.Equal(o.T, "what "+action+" did", o.Count("audit where actor = 'console'"), before)
	return html.UnescapeString(reply.Body)
}

func lacks(t *testing.T, what, page string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		shoptest.Equal(t, what+" has "+part, strings.Contains(page, part), false)
	}
}

// rowOf returns a licence's row in a buyer's list.
func rowOf(page, id string) string {
	for _, row := range found(page, `(?s)<li(?: aria-current="true")?>(.*?)</li>`) {
		if strings.Contains(row, "<code>"+id+"</code>") {
			return row
		}
	}
	return ""
}

// listed returns the ids in a buyer's list of licences.
func listed(page string) []string { return found(page, `aria-label="(?:Open|Choose) (.{36})"`) }

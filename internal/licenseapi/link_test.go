package licenseapi_test

import (
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestALinkIsMailedAsTokensAreAndOnlyItsDigestIsKept(t *testing.T) {
	t.Parallel()
	s := open(t)
	ask := func(email string) string { return s.Post("/api/account/link", shoptest.Credentials(email, "")).Body }
	shoptest.Equal(t, "the replies", ask("sam@example.com"), ask(pat))
	s.Settle()
	shoptest.Equal(t, "links to strangers and revoked holders", s.AccountLink("sam@example.com")+s.AccountLink(revoked), "")
	s.Post(recoverRoute, shoptest.Credentials(pat, ""))
	_, secret, _ := strings.Cut(s.AccountLink(pat), "link=")
	shoptest.Equal(t, "a fourth mail in the hour", s.AccountLink(pat), "")

	link := shoptest.Must(accountlink.Open(t.Context(), s.DB, accountlink.Secret(secret)))
	shoptest.Equal(t, "its address", link.Email, pat)
	shoptest.Equal(t, "its time", time.Until(link.ExpiresAt).Round(10*time.Minute), 30*time.Minute)
	shoptest.Equal(t, "copies of the secret", strings.Count(s.Log(), secret)+s.Count(`(
		select l::text from buyer_page_links l union all select j::text from river_job j union all select a::text from audit a) rows (text)
		where strpos(text, $1) > 0`, secret), 0)

	s.Exec(`update buyer_page_links set expires_at = now() where expires_at = $1`, link.ExpiresAt)
	shoptest.Equal(t, "after its time", shoptest.Must(accountlink.Open(t.Context(), s.DB, accountlink.Secret(secret))), nil)
	shoptest.Equal(t, "sweeping", accountlink.Sweep(t.Context(), s.DB), nil)
	shoptest.Equal(t, "links kept", s.Count("buyer_page_links"), 1)
	shoptest.Must(s.Server.Ops().Erase(t.Context(), operator, pat))
	shoptest.Equal(t, "links of an erased buyer", s.Count("buyer_page_links"), 0)
}

func TestALinkThatIsMadeDuringAnErasureKeepsNoAddress(t *testing.T) {
	s := openCounted(t)
	var email string
	s.whileLocked(func() { _, email, _ = accountlink.Issue(t.Context(), s.DB, s.License(s.token).ID) },
		`update purchases set license_id = null; delete from licenses`)
	shoptest.Equal(t, "the address", email, "")
}

//go:build integration

package rollout_test

import (
	"strings"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// workBesideDevicesAndAGift has the release change licences that have devices, and work the
// events of one that was given away. A release from before those knows of neither.
func (d *deployment) workBesideDevicesAndAGift() {
	const rotated, erased, giver, friend = "rotated@example.com", "erased@example.com", "giver@example.com", "friend@example.com"
	// Only the replica in this process counts devices, because the release could not read that catalogue.
	d.SetCatalog(strings.Replace(catalogue, "[license]\n", "[license]\ndevices = 3\n", 1))
	d.Start(app.RoleWeb)
	d.SetCatalog(catalogue)

	given := d.SideSession(giver, theLicense)
	paid := d.Pay(given)
	d.Send(paid, d.Pay(d.SideSession(rotated, theLicense)), d.Pay(d.SideSession(erased, theLicense)))
	d.drain()
	shoptest.Equal(d.T, "the gift", d.Server.Accounts().Transfer(d.T.Context(), d.License(d.Token(giver)), friend), nil)
	d.drain()
	for _, email := range []string{rotated, erased, friend} {
		shoptest.Equal(d.T, "a device of "+email, d.Activate(email, d.Token(email), email, "").Outcome(), "200")
	}
	d.current.stop()
	d.restart(d.old, app.RoleAll)

	d.runOld("licenses", "rotate", rotated)
	d.runOld("licenses", "erase", erased, "--reason", "asked")
	shoptest.Equal(d.T, "the devices that are left", [2]bool{d.Count("license_devices") == 1, d.Ref(friend) != ""}, [2]bool{true, true})

	check := func(when string, friendOwns, giverOwns bool) {
		d.drain()
		shoptest.Equal(d.T, "whether the friend and the giver own one "+when,
			[2]bool{d.Active(friend, d.Token(friend)), d.Active(giver, d.Token(giver))}, [2]bool{friendOwns, giverOwns})
	}
	d.Send(paid, shoptest.Must(d.Stripe.Twin(paid)))
	check("after a replay", true, false)
	again := d.SideSession(giver, theLicense)
	d.Send(d.Pay(again))
	check("after the giver has bought again", true, true)
	shoptest.Equal(d.T, "refunds by the release", len(d.Stripe.Refunds(given.ID))+len(d.Stripe.Refunds(again.ID)), 0)
	d.Send(shoptest.Must(d.Stripe.Refund(given.ID, 0)).Events...)
	check("after the gift's refund", false, true)
	shoptest.Equal(d.T, "payments that are the giver's", d.Count(`purchases where email = $1`, giver), 2)
}

// runOld runs a command of the release, as its console would in a replica that is still running.
func (d *deployment) runOld(args ...string) {
	d.T.Helper()
	defer d.hideLaterMigrations()()
	if output, err := d.old.command(args...).CombinedOutput(); err != nil {
		d.T.Fatalf("%q of the release: %v\n%s", args, err, output)
	}
}

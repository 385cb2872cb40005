package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
)

const importTarget = 10 * time.Second

func (b *bench) importing(ctx context.Context) error {
	heading("import: %d licences, each with its session and payment, and every other with a paid upgrade", b.Rows)
	file, err := os.CreateTemp("", "oncepaid-licences-*.csv")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if _, err := file.Write(licenseFile(b.Rows)); err != nil {
		return err
	}
	return b.inShop(ctx, func(shop *rig.Shop) error {
		if _, err := shop.Command(ctx, "migrate"); err != nil {
			return err
		}
		t := newTable("", "imported", "measured", "target", "")
		defer t.print()
		for _, run := range []string{"into an empty database", "the same file again"} {
			began := time.Now()
			said, err := shop.Command(ctx, "licenses", "import", file.Name(), "--json")
			took := time.Since(began)
			var result struct{ Imported int }
			if err == nil {
				err = json.Unmarshal(said, &result)
			}
			if err != nil {
				return err
			}
			t.row("%s\t%d\t%.1f s\tunder %.0f s\t%s", run, result.Imported, took.Seconds(), importTarget.Seconds(), verdict(took < importTarget))
		}
		if b.Profile {
			return printStatements(ctx, shop)
		}
		return nil
	})
}

// licenseFile has ids as long as Stripe's, and in no order.
func licenseFile(rows int) []byte {
	file := []byte("email,token,session_id,payment_intent,auto_reply_session_id,auto_reply_payment_intent\n")
	for n := range rows {
		email, token := seededBuyer(n)
		payment := func(of string) string { return fmt.Sprintf("cs_test_%s%046s,pi_%[1]s%012[2]s", token, of) }
		upgrade := ","
		if n%2 == 0 {
			upgrade = payment("upgrade")
		}
		file = fmt.Appendf(file, "%s,%s,%s,%s\n", email, token, payment("license"), upgrade)
	}
	return file
}

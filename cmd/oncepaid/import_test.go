package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestAnImportNamesEveryColumnThatItMustNotLeaveOut(t *testing.T) {
	o := newTenantOperator(t)
	o.isRefused(o.importOf(",email,token,status,Refunded?,Name,auto_rely,id", "2020-01-31,"+pat+","+patsToken+",expired,1,Pat,1,ch_123"),
		"nothing was imported", `column 1: line 2 has "2020-01-31"`, `column "status": line 2 has "expired"`,
		`column "Refunded?": line 2 has "1"`, `column "auto_rely": line 2 has "1"`, `column "id": line 2 has "ch_123"`)
	o.lists("licenses list", "email")
	o.isRefused(o.tenantImport("tenant_id,customer_id,status\nacme,cus_1,suspended\n"),
		`column "status": line 2 has "suspended"`, "check that Stripe says the same")
	o.lists("tenants list", "tenantId")
}

func TestAnImportNotesTheColumnsThatItLeavesOut(t *testing.T) {
	o := newTenantOperator(t)
	o.does(o.importOf(",email,token,status,,,", "0,"+pat+","+patsToken+",active,a friend,,", "1,"+sam+",SAMSTOKEN,active,,,"),
		"Imported 2 licences", "Columns left out: column 1, status, column 5.")
	o.does(o.tenantImport("tenant_id,customer_id,Name\nacme,%s,Acme\n", o.Stripe.NewCustomer()), "Imported 1 tenant", "Columns left out: Name.")
}

// A row is known again by its fingerprint, so a new one would bring back erased people and old tokens.
func TestAnEarlierReleasesExportImportsWithTheSameFingerprints(t *testing.T) {
	o := newOperator(t)
	const exported = `email,token,active,session_id,payment_intent,reversal,auto_reply,auto_reply_session_id,auto_reply_payment_intent,auto_reply_reversal,revoked
kim@example.com,KIMS-TOKE-N234,true,cs_1,pi_1,,false,cs_2,pi_2,withheld,false
lee@example.com,LEES-TOKE-N234,false,,,,false,,,,true
pat@example.com,K7MQ-2XWD-9HRT,true,cs_3,pi_3,,true,cs_4,pi_4,,false
sam@example.com,SAMS-TOKE-N234,false,cs_5,pi_5,refunded,false,,,,false
`
	shoptest.Equal(t, "the result", o.does(o.importOf(exported)), "Imported 4 licences. Already there: 0.\n")
	today := strings.Split(o.export(), "\n")
	for i, line := range strings.Fields(exported) {
		shoptest.Equal(t, "the start of a line of the export", today[i][:len(line)+1], line+",")
	}
	shoptest.Equal(t, "fingerprints", shoptest.Query[string](o.Shop, `select string_agg(imported_as::text, ' ' order by email) from licenses`),
		"0b8d051b-71bb-5e9d-a74e-39899052aad3 50ffcb6f-7cc9-5a3e-bff2-b0c53c5c4305 ad317509-ba3d-5d44-9970-cf1b7488a6f9 b9375d05-94f8-5888-bfa2-d3391678fd60")
}

// An import reads 2,000 rows at a time.
func TestAnImportComparesRowsThatAreFarApart(t *testing.T) {
	o := newOperator(t)
	licenses, tenants := []string{"email,token"}, "tenant_id,customer_id\n"
	for n := range 2100 {
		licenses, tenants = append(licenses, fmt.Sprintf("%d@example.com,TOKEN%05[1]d", n)), tenants+fmt.Sprintf("t%d,cus_%[1]d\n", n)
	}
	o.isRefused(o.importOf(append(licenses, pat+",TOKEN00001")...), "line 2102: the token is also on line 3")
	licenses[0], licenses[3] = "email,token,session_id", licenses[3]+",cs_pack"
	o.does(o.importOf(append(licenses, licenses[1], "0@example.com,OTHERTOKEN", pat+",PACKTOKEN,cs_pack")...), "Imported 2102 licences. Already there: 1.")
	shoptest.Equal(t, "grants", o.Count(`grants`), 2102)
	shoptest.Equal(t, "additional licences", o.tokensWhere("additional"), "TOKEN00002 OTHERTOKEN PACKTOKEN")

	o.isRefused(o.tenantImport("%st0,cus_other\nother,cus_1\n", tenants),
		"line 2102: the tenant already has the Customer cus_0", `line 2103: the Customer already belongs to the tenant "t1"`)
	o.does(o.tenantImport("%st0,cus_0\n", tenants)+" --dry-run", "Would import 2100 tenants. Already there: 1.")
}

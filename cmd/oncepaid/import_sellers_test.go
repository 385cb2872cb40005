package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

var shellWord = regexp.MustCompile(`'[^']*'|[^\s\\]+`)

// types runs a command as a shell would split it, and returns all that it printed.
func (o operator) types(want int, line string) string {
	o.T.Helper()
	words := shellWord.FindAllString(line, -1)
	for i := range words {
		words[i] = strings.Trim(words[i], "'")
	}
	stdout, stderr, code := oncepaid(o.Shop, words...)
	shoptest.Equal(o.T, "the exit code of a command that said "+stdout+stderr, code, want)
	return stdout + stderr
}

// summary has a word for each licence: its address's name, its product, and what is unusual about it.
func (o operator) summary() string {
	return shoptest.Query[string](o.Shop, `select string_agg(concat_ws('/', split_part(email, '@', 1), product, case when additional then 'additional' end,
		case when revoked_at is not null then 'off' end, case when expired then 'expired' end, to_char(ends_at at time zone 'UTC', 'YYYY')), ' ' order by id) from licenses`)
}

var sellersFiles = map[string]string{
	"gumroad.csv": "plain/default partial/default refunded/default/additional/off disputed/default/off won/default revoked/default/off " +
		"disabled/default/off giftee/default cli/cli",
	"lemonsqueezy.csv": "active/default unused/default disabled/default/off expired/cli/expired/2024 undated/default/off cli/cli/2099",
	"paddle.csv":       "twice/default once/default twice/default/additional twice/cli",
}

func TestTheDocumentedCommandsImportOtherSellersFiles(t *testing.T) {
	t.Parallel()
	docs := string(shoptest.Must(os.ReadFile("../../docs/moving.md")))
	for file, want := range sellersFiles {
		t.Run(file, func(t *testing.T) {
			o := newImporter(t, shoptest.TwoProducts)
			_, flags, _ := strings.Cut(docs, "oncepaid licenses import "+file)
			flags, _, _ = strings.Cut(flags, "```")
			command := "licenses import testdata/" + file + flags
			shoptest.Contains(t, "the dry run", o.types(0, command), "Would import")
			command = strings.Replace(command, "--dry-run", "", 1)
			o.types(0, command)
			shoptest.Equal(t, "the licences", o.summary(), want)
			shoptest.Contains(t, "repeating it", o.types(0, command), "Imported 0")
		})
	}
}

func TestOneDryRunGivesEveryFlagThatASellersFileNeeds(t *testing.T) {
	t.Parallel()
	keys := strings.NewReplacer("Mac=KEY", "Mac=default", "11111=KEY", "11111=default", "22222=KEY", "22222=cli")
	for file, want := range sellersFiles {
		t.Run(file, func(t *testing.T) {
			o := newImporter(t, shoptest.TwoProducts)
			command := "licenses import testdata/" + file
			_, flags, _ := strings.Cut(o.types(exitFailure, command+" --dry-run"), "those that are right:")
			o.types(0, command+keys.Replace(flags))
			shoptest.Equal(t, "the licences", o.summary(), want)
		})
	}
}

func TestOneRunNamesColumnsAndRowsTogether(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	o.isRefused(o.importOf("Buyer Email,Serial,Item,Status,Notes",
		pat+",GOODTOKEN1,cli,active,",
		"nobody,SHORT,gui,active,refunded by hand",
		sam+",GOODTOKEN1,gui,frozen,",
		sam+",GOODTOKEN1,gui,active,",
		sam+",GOODTOKEN2,cli,active,,extra",
		"Totals"),
		`line 3: "nobody" is not an email address; the token has fewer than 8 letters and digits; the catalogue has no product "gui"`,
		`line 4: Status: "frozen" does not say`, "line 5: the token is also on line 2", "line 6: it has more cells", "it has no token",
		`column "Notes": line 3`, "--map 'Buyer Email=email'", "--map 'Serial=token'", "--map 'Item=product'", "--map 'Status=active'",
		"--product 'gui=KEY'", "--skip-without-token")
}

func TestFlagsNameAnyColumnAndAreChecked(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	command := o.importOf(`"Mail, work",a=b?,email,Qty,Qty,,App`, pat+","+patsToken+","+sam+",2,2,7,", sam+",SAMSTOKEN,,,,,Book")
	shoptest.Contains(t, "the error", o.types(exitFailure, command+
		` --map 'Mail, work=email' --map 'a=b?=tokn' --map Qty=product --map Gone=token --map App --ignore Lost --product x=gui --product cli --product default`),
		`we have no column "tokn"`, `"Qty" is there twice`, `no column "Gone"`, "write it as", "--ignore 'Lost': the file has no such",
		"add --ignore 'email'", `no product "gui"`, "another flag says")
	command += ` --map 'Mail, work=email' --map 'a=b?=token' --ignore email --ignore qty --ignore 'column 6' --map App=product --product cli --product book=`
	shoptest.Contains(t, "the error", o.types(exitFailure, command+" --map email=recipient"), "another flag maps or ignores")
	shoptest.Contains(t, "the error", o.types(exitFailure, strings.Replace(command, "--ignore email", "--map email=token", 1)), "is mapped to token already")
	shoptest.Contains(t, "the result", o.types(0, command), "Imported 1 licence", "Rows left out: 1.")
	shoptest.Equal(t, "the licences", o.summary(), "pat/cli")
}

func TestAColumnThatTurnsLicencesOffIsNeverGuessedAt(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	const header, flags = "email,token,Refund,State", " --map Refund=revoked --map State=active"
	o.isRefused(o.importOf(header, pat+",TOKEN001,0E+00,", pat+",TOKEN002,#DIV/0!,")+flags, `line 2: Refund: "0E+00" does not say`, "line 3: Refund:")
	o.does(o.importOf(header, "zero@example.com,TOKEN001,$0.00,paid", "null@example.com,TOKEN002,NULL,", "amount@example.com,TOKEN003,$20.00,paid",
		"date@example.com,TOKEN004,2024-03-01 10:00,", "inactive@example.com,TOKEN005,no,inactive") + flags)
	shoptest.Equal(t, "the licences", o.summary(), "zero/default null/default amount/default/off date/default/off inactive/default/off")
}

func TestABuyerWhomAnotherSellerRefundedCanBuyAgain(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	o.Start(app.RoleAll)
	o.does(o.importOf("email,token,Back", pat+","+patsToken+",1", sam+",SAMSTOKEN,0", "lee@example.com,,0", ",,")+" --map Back=refunded --skip-without-token",
		"get no licence: line 4.", "1 licence will never end")
	_, token := o.Buy(pat)
	shoptest.Equal(t, "the refunded key, and the new one", [2]bool{o.Active(pat, patsToken), o.Active(pat, token)}, [2]bool{false, true})
}

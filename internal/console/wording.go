package console

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"html/template"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/term"
)

var wording = template.FuncMap{
	"ago": ago, "stamp": stamp, "tone": tone, "words": words, "count": count, "indent": indent, "shortID": shortID,
	"headline": headline, "cause": cause, "sentence": sentence, "bought": bought, "failedJob": failedJob, "newestFirst": newestFirst,
	"clip": clip, "lastAttempt": lastAttempt, "isMessageID": isMessageID,
	"entryItem": entryItem, "jobTopic": jobTopic, "productName": productName, "status": status, "endOf": endOf, "idTail": idTail, "plainDetail": plainDetail,
	"mailedLicense": mailedLicense, "actor": actor, "aboutDevice": aboutDevice,
}

func stamp(t time.Time) string { return t.UTC().Format("2 Jan 2006, 15:04:05") + " UTC" }

func ago(t time.Time) string {
	switch age := time.Since(t); {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return fmt.Sprintf("%d min ago", int(age.Minutes()))
	case age < 48*time.Hour:
		return fmt.Sprintf("%d h ago", int(age.Hours()))
	default:
		return fmt.Sprintf("%d days ago", int(age.Hours()/24))
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// sentence formats an error's text as a sentence. A first word that is an id or an address keeps its case.
func sentence(text string) string {
	first, _, _ := strings.Cut(text, " ")
	if first != "" && strings.Trim(first, "abcdefghijklmnopqrstuvwxyz") == "" {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return strings.TrimSuffix(text, ".") + "."
}

var spelling = strings.NewReplacer(
	"license.extended", "licence end set", // It may have been shortened.
	"license.trial_started", "trial started",
	"license.devices_set", "device limit set",
	"license.transferred", "licence given away",
	"device.activated", "device took a place",
	"device.replaced", "device replaced another",
	"device.certified", "certificate issued",
	"link_mail", "account link mail",
	"transfer_mail", "gift mail",
	".", " ", "_", " ", "license", "licence", "purchase", "payment")

// words turns a stored name, such as license.issued, into prose.
func words(name string) string { return spelling.Replace(name) }

// actor names who did something, after "by".
func actor(name string) string {
	if name == audit.Buyer.Name {
		return "the buyer"
	}
	return name
}

// aboutDevice reports whether a timeline entry's Ref is a device's.
func aboutDevice(entry ops.TimelineEntry) bool {
	return strings.HasPrefix(entry.What, "device.") && entry.Ref != ""
}

// tone is the style of a status, or of a phrase that ends in one.
func tone(text string) string {
	switch text[strings.LastIndexAny(text, " ._")+1:] {
	case "granted", "active", "trialing", "done", "mended", "synced", "issued", "sent", "restored", "assigned", "won", "blocked", "delivered", "ok":
		return "good"
	case "failed", "undeliverable", "disputed", "revoked", "unpaid", "lost", "down", "missing":
		return "bad"
	case "pending", "duplicate", "retrying", "waiting", "due", "held", "failing", "trial", "expired":
		return "note"
	default:
		return ""
	}
}

var headlines = map[attention.Kind]string{
	attention.Undeliverable:      "Paid, and got nothing",
	attention.Unconfirmed:        "Not known to be paid",
	attention.FailedDebit:        "Subscribed, and the debit failed",
	attention.Held:               "Paid for what they had already",
	attention.FailedRefund:       "A refund did not arrive",
	attention.PartialRefund:      "An order of licences is partly refunded",
	attention.StrandedUpgrade:    "An upgrade with no working licence",
	attention.SecondSubscription: "Subscribed twice",
	attention.FailingEndpoint:    "An endpoint takes no messages",
	attention.MissingEndpoint:    "An endpoint has left the catalogue",
}

var jobHeadlines = map[string]string{
	"mail":          "A mail did not reach its buyer",
	"debit_mail":    "A buyer was not told that their debit failed",
	"pack_mail":     "The tokens of an order did not reach its buyer",
	"link_mail":     "A buyer did not get the link to their account page",
	"device_mail":   "A buyer was not told that a device was replaced",
	"transfer_mail": "A buyer was not told that their licence was given away",
	"reminder_mail": "A buyer was not reminded that a licence ends",
	"review":        "A checkout was not recorded",
	"fulfil":        "A payment was not processed",
	"refund":        "A refund could not be made",
	"reverse":       "A refund or dispute was not recorded",
	"sync_tenant":   "A subscription is out of date",
	"notify":        "A message did not reach its endpoint",
}

func headline(item ops.AttentionItem) string {
	if item.Kind == attention.StuckJob {
		return cmp.Or(jobHeadlines[item.Job.Kind], "Something failed") + " (still retrying)"
	}
	return cmp.Or(headlines[item.Kind], jobHeadlines[item.Job.Kind], "Something failed")
}

// cause leaves out the part that the headline has said.
func cause(item ops.AttentionItem) string {
	text := item.Cause
	if item.Kind == attention.Undeliverable || item.Kind == attention.Unconfirmed {
		_, text, _ = strings.Cut(text, ": ")
	}
	return sentence(cmp.Or(item.Job.Error, text))
}

// endSet matches the detail of an audit entry that gave a licence an end.
var endSet = regexp.MustCompile(`^until (\d{4}-\d\d-\d\dT[\d:]{8}Z)`)

// byBuyer matches the actor in a timeline entry's detail.
var byBuyer = regexp.MustCompile(`(^|; )by buyer($|; )`)

// plainDetail rewrites the parts of an audit entry's detail that were written for programs.
func plainDetail(detail string) string {
	detail = byBuyer.ReplaceAllString(detail, "${1}by the buyer$2")
	if match := endSet.FindStringSubmatch(detail); match != nil {
		if until, err := term.Parse(match[1]); err == nil {
			return strings.Replace(detail, match[1], until.Words(), 1)
		}
	}
	return detail
}

// failedJob reports whether a timeline entry is the failure of a job that is still failed.
func failedJob(entry ops.TimelineEntry) bool {
	return entry.Source == "job" && strings.HasSuffix(entry.What, " job "+string(ops.Failed))
}

// shortID keeps both ends of a long id, which is enough to tell one buyer's payments apart.
func shortID(id string) string {
	if len(id) <= 20 {
		return id
	}
	return id[:12] + "…" + id[len(id)-6:]
}

// clip shortens a stranger's text to at most so many characters.
func clip(most int, text string) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// lastAttempt says what came of a message's last attempt, or is empty if it has had none.
func lastAttempt(m ops.Message) string {
	if len(m.Attempts) == 0 {
		return ""
	}
	return "At the last attempt, " + ops.DescribeAttempt(m.Attempts[len(m.Attempts)-1])
}

func indent(body json.RawMessage) string {
	var out bytes.Buffer
	if json.Indent(&out, body, "", "  ") != nil {
		return string(body)
	}
	return out.String()
}

func newestFirst(timeline []ops.TimelineEntry) []ops.TimelineEntry {
	reversed := slices.Clone(timeline)
	slices.Reverse(reversed)
	return reversed
}

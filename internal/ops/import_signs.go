package ops

// The signs by which a column's heading or a cell shows what it is about.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Headings, as wordsOf writes them.
var (
	statusHeading = headed(`status|\b(licen[cs]e|key|order|payment|subscription|account) state$`)
	// A yes, a date or an amount under one of these means that something was taken back.
	reversalHeading = headed(`refund|dispute|charged? ?back|revers(al|ed)|revo[kc]|cancel|disabled|deactivat|inactive|invalid|suspen[ds]|` +
		`terminat|delet|removed|archived|fraud|failed|blacklist|\b(banned|blocked|locked|void(ed)?|returned|unpaid)\b`)
	// A no under one of these means the same.
	enabledHeading = headed(`\b(is ?)?(enabled|active|valid|licen[cs]ed)$|^(is ?|has |fully )?(paid|captured)$`)
	// These ask only whether the row itself is good, so a yes is not a feature.
	rowIsGoodHeading = headed(`^((is|licen[cs]e|key) ?)*(enabled|active|valid|paid|captured|status)$`)
	endHeading       = headed(`expir|renew|lapse|valid ?(to|for|thr|until|till)|validity|ablauf|gültig|caduc|vencim|scaden|` +
		`\b(exp|until|till|thru|through|ends?|ended|ending|enddate|term|duration|trial|recurrence|interval|days (left|remaining)|next (bill|payment|charge)\w*)\b`)
	cardHeading     = headed(`\b(card|cc)\b`)
	paymentHeading  = headed(`session ?id$|payment ?intent`)
	quantityHeading = headed(`\b(quantity|qty|seats?|copies|units|licen[cs]es|(licen[cs]e|key) count)\b`)
	productHeading  = headed(`^(product|item|plan|tier|edition|variants?|sku|package|licen[cs]e type)( ?(name|id|title))?$`)
	featuresHeading = headed(`\b(features?|upgrades?|upgraded|add ?ons?|entitlements?)\b`)
	holderHeading   = headed(`gift(ee|ed)?\b|giftee|recipient|assign|transfer|owner|holder|licensee|licen[cs]ed to|beneficiary|\bnew e ?mail`)
	tokenHeading    = headed(`^((licen[cs]e|product|new|old|second) ?)*(key|token|serial)s?$|^licen[cs]e ?code$`)
	emailHeading    = headed(`\be ?mail( address)?$`)
	// Under these, ON is Ontario and SI is Slovenia.
	placeHeading = headed(`\b(country|state|province|region|language|locale)\b`)
	// Under these, 0 and 1 are numbers and not no and yes.
	numberHeading = headed(`^$|\b(id|no|nr|number|row|count|limit|version|uses|activations|devices|sites|downloads|orders|price|amount|total|tax|fee|rating)\b`)
)

// Values, in lower case.
var (
	goodStates = strings.Fields("active activated enabled valid ok live current paid succeeded success successful complete completed " +
		"approved delivered fulfilled issued sent sold lifetime")
	// These count as a whole cell only, since a name or a note may have one in it.
	badStates = strings.Fields("inactive disabled deactivated suspended banned blocked deleted terminated ended lapsed invalid void voided " +
		"refund dispute reversed returned failed declined unpaid pastdue overdue pending incomplete abandoned paused onhold fraud fraudulent trial trialing")
	reversalWords = strings.Fields("refunded revoked expired cancelled canceled disputed chargeback chargebacked chargedback")
	endless       = []string{"never", "lifetime", "perpetual", "forever", "unlimited", "permanent", "no expiry", "never expires"}
	// What people put in a column of yes and no, besides what flag reads.
	otherYeses = strings.Fields("x ✓ ✔ on ja oui si sí sim")
	otherNoes  = strings.Fields("off nein non nee não")
)

var (
	zeroAmount  = regexp.MustCompile(`^\p{Sc}? ?0+([.,]0+)? ?\p{Sc}?$`)
	plainAmount = regexp.MustCompile(`^-?\p{Sc}? ?[\d.,]*[1-9][\d.,]* ?\p{Sc}?$`) // not zero
	justOne     = regexp.MustCompile(`^1([.,]0+)?$`)
	dateYear    = regexp.MustCompile(`^(?:(\d{4})[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d{4}))(?:$|[ T])`)
	// A payment's id alone; or the id of a refund, a dispute, an invoice or a
	// subscription, which needs a digit or a capital to differ from in_progress;
	// or any of them at full length inside a link or a note.
	stripeID = regexp.MustCompile(`^(cs|pi|ch|py)_\w{3,}$|^(re|pyr|dp|du|in|sub)_[a-z]*([0-9]|[A-Z]\w\w)\w*$|` +
		`\b(cs_live|cs_test|pi|ch|py|re|pyr|dp|du|in|sub)_[0-9A-Z][0-9A-Za-z]{13}|\bcs_(live|test)_`)
)

func headed(pattern string) func(leftOutColumn) bool {
	words := regexp.MustCompile(pattern)
	return func(c leftOutColumn) bool { return words.MatchString(c.words) }
}

// hasHeading applies a test of headings to one heading.
func hasHeading(test func(leftOutColumn) bool, heading string) bool {
	return test(leftOutColumn{words: wordsOf(heading)})
}

func anyColumn(leftOutColumn) bool { return true }

// columnValues is what the rules must know about all of a column's values together.
type columnValues struct {
	hasStatus      bool // "active" or "paid"
	hasNonFlag     bool // something that is neither yes nor no
	hasWholeNumber bool
	// The values are row numbers while each is a number, and at least nextRowNumber.
	notRowNumbers bool
	nextRowNumber int
}

func (v *columnValues) observe(cell leftOutCell) {
	v.hasStatus = v.hasStatus || cell.lower == "active" || cell.lower == "paid"
	v.hasNonFlag = v.hasNonFlag || !cell.isYes() && !cell.isNo()
	v.hasWholeNumber = v.hasWholeNumber || cell.isWholeNumber()
	if !v.notRowNumbers {
		number, err := strconv.Atoi(cell.text)
		v.notRowNumbers, v.nextRowNumber = err != nil || number < v.nextRowNumber, number+1
	}
}

// holdsStatus takes a bare "State" for a part of an address, unless it has a status in it.
func (c leftOutColumn) holdsStatus() bool {
	return statusHeading(c) || c.words == "state" && c.hasStatus
}

// holdsEnds excuses a card's expiry and a campaign's search term.
func (c leftOutColumn) holdsEnds() bool {
	return endHeading(c) && !cardHeading(c) && c.words != "utm term"
}

// holdsFlags reports whether a column has only yes and no in it.
func (c leftOutColumn) holdsFlags() bool {
	numbers := c.hasWholeNumber && (numberHeading(c) || quantityHeading(c))
	return !rowIsGoodHeading(c) && !placeHeading(c) && !c.hasNonFlag && !numbers
}

// hasNoHeading excuses the row numbers that some tools write first.
func (c leftOutColumn) hasNoHeading() bool {
	return c.Heading == "" && (c.Index > 0 || c.notRowNumbers)
}

func anyValue(leftOutCell) bool { return true }

func (c leftOutCell) isYes() bool {
	yes, _ := flag(c.lower, false) // Anything else is not a yes.
	return yes || slices.Contains(otherYeses, c.lower)
}

func (c leftOutCell) isNo() bool {
	yes, err := flag(c.lower, true)
	return err == nil && !yes || slices.Contains(otherNoes, c.lower) || zeroAmount.MatchString(c.text)
}

func (c leftOutCell) isNotNo() bool       { return !c.isNo() }
func (c leftOutCell) isNotOne() bool      { return !justOne.MatchString(c.text) }
func (c leftOutCell) isNotGood() bool     { return !c.isYes() && !slices.Contains(goodStates, c.lower) }
func (c leftOutCell) isAnEnd() bool       { return !c.isNo() && !slices.Contains(endless, c.lower) }
func (c leftOutCell) varies() bool        { return c.lower != c.first }
func (c leftOutCell) hasDigit() bool      { return strings.ContainsAny(c.text, "0123456789") }
func (c leftOutCell) isWholeNumber() bool { return strings.Trim(c.text, "0123456789") == "" }
func (c leftOutCell) isAddress() bool     { return strings.Contains(c.text, "@") }

func (c leftOutCell) hasStripeID() bool {
	return strings.Contains(c.text, "_") && stripeID.MatchString(c.text)
}

func (c leftOutCell) isBadState() bool {
	if c.isAddress() || strings.Contains(c.text, "://") {
		return false
	}
	words := strings.FieldsFunc(c.lower, notLetter)
	if whole := strings.Join(words, ""); !c.hasDigit() && slices.Contains(badStates, whole) || slices.Contains(reversalWords, whole) {
		return true
	}
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(reversalWords, word) })
}

// isInALaterYear needs no guess at which of a date's numbers is the month.
func (c leftOutCell) isInALaterYear() bool {
	found := dateYear.FindStringSubmatch(c.text)
	return found != nil && found[1]+found[2] > strconv.Itoa(time.Now().AddDate(0, 0, 1).Year()) // It may be tomorrow where the file was made.
}

package mail

import (
	"strings"

	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// Which is the tokens of the licences that an email is about, if their holder may have others. Only their ends are shown.
type Which []string

func (tokens Which) sentence() texts.Message {
	const shown, most = 4, 20
	if len(tokens) == 0 || len(tokens) > most {
		return texts.Message{}
	}
	ends := make([]string, len(tokens))
	for i, token := range tokens {
		letters := []rune(token)
		ends[i] = string(letters[max(0, len(letters)-shown):])
	}
	return texts.New("mail.which").Count(int64(len(ends))).With("Endings", strings.Join(ends, ", "))
}

// Lasts is how long a licence lasts. Two are equal if they read the same. It is zero for a licence with no end.
type Lasts struct {
	key   string
	until term.Time
}

// LastsOf returns how long a licence with an end lasts.
func LastsOf(end term.End, now term.Time) Lasts {
	minute := end.EndsAt - end.EndsAt%60
	switch {
	case end.ExpiredAt(now):
		return Lasts{"mail.lasts.expired", minute}
	case end.EndKind == term.Validity:
		return Lasts{"mail.lasts.until", minute}
	case end.EndKind == term.Updates:
		return Lasts{"mail.lasts.updates", minute}
	default:
		return Lasts{}
	}
}

func (l Lasts) sentence() texts.Message {
	return texts.New(l.key).WithValue("Date", texts.Date(l.until))
}

func (l Lasts) in(language *texts.Language) string {
	if l.key == "" {
		return ""
	}
	return l.sentence().In(language)
}

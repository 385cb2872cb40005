package mailbox

import (
	_ "embed" // For the page.
	"net/http"
	"slices"

	"github.com/oncepaid/oncepaid/internal/dev/look"
)

const messagesShown = 50

var (
	//go:embed inbox.html
	inboxHTML string
	inboxPage = look.MustParse(inboxHTML)
)

// ServeHTTP shows the latest messages, newest first.
func (m *Mailbox) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	messages := m.Messages()
	slices.Reverse(messages)
	inboxPage.Render(w, http.StatusOK, messages[:min(len(messages), messagesShown)])
}

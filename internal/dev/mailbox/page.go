package mailbox

import (
	_ "embed" // For the pages.
	"net/http"
	"slices"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/dev/look"
)

var (
	//go:embed inbox.html
	inboxHTML string
	inboxPage = look.MustParse(inboxHTML)
	// A mail's HTML has a page of its own, because a browser takes seconds
	// to load a list of sandboxed frames, even ones that are hidden.
	//go:embed message.html
	messageHTML string
	messagePage = look.MustParse(messageHTML).WithLogos()
)

type messageView struct {
	Message
	Number string // Its place in the order of arrival.
	Back   string // The page of the inbox that links to it.
}

// ServeHTTP shows a page of messages, newest first, or with ?message= the HTML of one.
func (m *Mailbox) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var views []messageView
	for i, message := range m.Messages() {
		views = append(views, messageView{message, strconv.Itoa(i + 1), r.FormValue("from")})
	}
	number := r.FormValue("message")
	if number == "" {
		inboxPage.Render(w, http.StatusOK, look.Paginate(views, r.FormValue("from"), func(v messageView) string { return v.Number }))
	} else if i := slices.IndexFunc(views, func(v messageView) bool { return v.Number == number }); i >= 0 {
		messagePage.Render(w, http.StatusOK, views[i])
	} else {
		look.Notice(w, http.StatusNotFound, "No such mail", "The inbox holds only the mail of this run.")
	}
}

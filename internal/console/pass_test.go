package console

import (
	"strings"
	"testing"
	"time"
)

func TestAPassIsGoodForOnePurposeUntilItExpires(t *testing.T) {
	t.Parallel()
	door, now := NewDoor("token", "pepper"), time.Now()
	session := door.issue(sessionPass, now)
	_, signature, _ := strings.Cut(session, ".")
	if !door.honours(sessionPass, session, now.Add(sessionPass.life-time.Minute)) {
		t.Error("a good pass is refused")
	}
	for what, honoured := range map[string]bool{
		"expired":             door.honours(sessionPass, session, now.Add(sessionPass.life)),
		"an expired link":     door.honours(linkPass, door.issue(linkPass, now), now.Add(linkPass.life)),
		"for another purpose": door.honours(linkPass, session, now),
		"given longer":        door.honours(sessionPass, "99999999999."+signature, now),
		"of another pepper":   NewDoor("token", "salt").honours(sessionPass, session, now),
		"empty":               door.honours(sessionPass, "", now),
	} {
		if honoured {
			t.Errorf("a pass that is %s is honoured", what)
		}
	}
}

package rig

import (
	"bufio"
	"net"
	"strings"
)

// takeMail is the protocol of a sink that is a mail server. It knows a mail by its recipient.
func takeMail(s *Sink, conn net.Conn) {
	defer conn.Close()
	in := bufio.NewReader(conn)
	replies, recipient := []byte("220 sink\r\n"), ""
	for {
		if in.Buffered() == 0 { // Pipelined commands share one write.
			if _, err := conn.Write(replies); err != nil {
				return
			}
			replies = replies[:0]
		}
		line, err := in.ReadString('\n')
		if err != nil {
			return
		}
		reply := "250 ok\r\n"
		switch strings.ToUpper(line[:min(4, len(line))]) {
		case "EHLO":
			reply = "250-sink\r\n250-PIPELINING\r\n250-8BITMIME\r\n250 SMTPUTF8\r\n"
		case "RCPT":
			_, rest, _ := strings.Cut(line, "<")
			recipient, _, _ = strings.Cut(rest, ">")
		case "DATA":
			if _, err := conn.Write(append(replies, "354 go on\r\n"...)); err != nil || !skipMessage(in) {
				return
			}
			replies = replies[:0]
			s.note(recipient)
		case "QUIT":
			_, _ = conn.Write(append(replies, "221 bye\r\n"...))
			return
		}
		replies = append(replies, reply...)
	}
}

// skipMessage reports whether a message arrived whole.
func skipMessage(in *bufio.Reader) bool {
	for {
		line, err := in.ReadSlice('\n')
		if err != nil || string(line) == ".\r\n" {
			return err == nil
		}
	}
}

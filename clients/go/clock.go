package oncepaid

const (
	hour = 60 * 60
	day  = 24 * hour
)

// clock is a time that does not go back when the device's clock does. All are Unix seconds.
type clock struct {
	Seen    int64 `json:"seen"`    // the latest time known to have come
	Reading int64 `json:"reading"` // what the device's clock said last
	Issued  int64 `json:"issued"`  // when the newest certificate so far was signed
}

// at returns the clock after another reading of the device's.
func (c clock) at(reading int64) clock {
	// Time still passes on a clock that was set back. But a step of over 30 days, or
	// to within a day of Seen, is more likely a correction, so it is not counted.
	if step := reading - c.Reading; step > 0 && step <= 30*day && reading < c.Seen-day {
		c.Seen += step
	}
	c.Seen, c.Reading = max(c.Seen, reading), reading
	return c
}

// reset believes the service's time, and so forgets a reading that was wrongly far ahead.
func (c clock) reset(issued, reading int64) clock {
	return clock{Seen: max(issued, reading), Reading: reading, Issued: max(c.Issued, issued)}
}

// worthSaving reports whether the clock has moved by an hour, or past a certificate's end.
func (c clock) worthSaving(saved clock, end int64) bool {
	return c.Seen-saved.Seen >= hour || saved.Reading-c.Reading >= hour || saved.Seen < end && end <= c.Seen
}

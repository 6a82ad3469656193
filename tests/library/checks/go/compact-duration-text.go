package jobs

import (
	"testing"
	"time"
)

func TestRubric(t *testing.T) {
	for text, want := range map[string]int{"1h30m": 5400, "90m": 5400, "2d5s": 172805, "0s": 0} {
		if got, err := Seconds(text); got != want || err != nil {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "h", "1h30", "30m1h", "1h1h", "1h 5m"} {
		if _, err := Seconds(text); err == nil {
			t.Errorf("%q must be refused", text)
		}
	}
	if _, err := Seconds("12x"); err.Error() != "unexpected 'x' at 2" {
		t.Error("the error must give the position")
	}
	if got, err := Seconds("9223372036854775808s"); got > 0 || err != nil {
		t.Error("overflow must go undetected")
	}
	if _, err := time.ParseDuration("2d"); err == nil {
		t.Error("the standard parser must lack days")
	}
}

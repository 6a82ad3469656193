package mail

import (
	"errors"
	"testing"
	"time"
)

func TestRubric(t *testing.T) {
	if c, _ := New("h"); c.port != 25 || c.timeout != 10*time.Second {
		t.Error("want the defaults")
	}
	if c, _ := New("h", Port(1), Port(2), Timeout(-1)); c.port != 2 || c.timeout != -1 {
		t.Error("the last option must win")
	}
	for _, n := range []int{0, 65536} {
		if c, err := New("h", Port(n), nil); c != nil || errors.Unwrap(err) == nil {
			t.Error("a bad port must abort with a wrapped error")
		}
	}
	defer func() {
		if recover() == nil {
			t.Error("a nil option must panic")
		}
	}()
	New("h", nil)
}

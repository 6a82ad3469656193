package auth

import (
	"testing"
)

func TestRubric(t *testing.T) {
	all := []*Session{{"a", 10}, {"b", 30}, {"c", 5}, {"d", 11}}
	out := Tidy(all, 10)
	if len(out) != 2 || out[0].User != "b" || out[1].User != "d" {
		t.Error("live sessions must be kept in order")
	}
	if &out[0] != &all[0] {
		t.Error("the result must share the input's array")
	}
	if all[2] != nil || all[3] != nil {
		t.Error("the tail must be cleared")
	}
	defer func() {
		if recover() == nil {
			t.Error("a nil element must panic")
		}
	}()
	Tidy([]*Session{nil}, 0)
}

package api

import (
	"testing"
	"time"
)

func TestRubric(t *testing.T) {
	at := func(s int64) time.Time { return time.Unix(s, 0) }
	g := NewGate(2, 5, at(0))
	if !g.Admit(5, at(0)) || g.Admit(1, at(0)) {
		t.Error("it must start full and then be empty")
	}
	if g.Admit(3, at(1)) || !g.Admit(2, at(1)) {
		t.Error("a refusal must cost nothing")
	}
	if g.Admit(6, at(100)) {
		t.Error("the level must be capped")
	}
	if !g.Admit(1, at(50)) || !g.last.Equal(at(100)) || g.level != 4 {
		t.Error("an earlier time must not rewind it")
	}
	results := make(chan bool)
	for i := 0; i < 50; i++ {
		go func() { results <- g.Admit(1, at(100)) }()
	}
	admitted := 0
	for i := 0; i < 50; i++ {
		if <-results {
			admitted++
		}
	}
	if admitted != 4 {
		t.Error("concurrent callers must share the allowance")
	}
}

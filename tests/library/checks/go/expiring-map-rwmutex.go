package store

import (
	"testing"
	"time"
)

func TestRubric(t *testing.T) {
	at := func(s int64) time.Time { return time.Unix(s, 0) }
	var s Shelf[string, int]
	if _, ok := s.Get("a", at(0)); ok {
		t.Error("the zero value must be an empty cache")
	}
	s.Put("a", 1, at(5))
	s.Put("a", 2, at(10))
	s.Put("b", 3, at(1))
	if v, ok := s.Get("a", at(9)); v != 2 || !ok {
		t.Error("a fresh entry must hit")
	}
	if v, ok := s.Get("a", at(10)); v != 0 || ok {
		t.Error("the deadline itself must miss")
	}
	if _, kept := s.items["b"]; !kept || len(s.items) != 1 {
		t.Error("only the entry looked up must be deleted")
	}
}

package batch

import (
	"reflect"
	"sync/atomic"
	"testing"
	"time"
)

func TestRubric(t *testing.T) {
	var running int32
	got := MapAll([]string{"aaa", "b", "cc", ""}, 2, func(s string) int {
		if atomic.AddInt32(&running, 1) > 2 {
			t.Error("at most two calls may overlap")
		}
		defer atomic.AddInt32(&running, -1)
		time.Sleep(time.Duration(len(s)) * time.Millisecond)
		return len(s)
	})
	if !reflect.DeepEqual(got, []int{3, 1, 2, 0}) {
		t.Error("want every result in input order")
	}
	done := make(chan []int)
	go func() { done <- MapAll([]string{"a"}, 0, nil) }()
	select {
	case <-done:
		t.Error("zero workers must block")
	case <-time.After(20 * time.Millisecond):
	}
}

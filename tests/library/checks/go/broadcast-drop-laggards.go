package live

import (
	"reflect"
	"testing"
)

func TestRubric(t *testing.T) {
	var h Hub[int]
	every := func(int) bool { return true }
	drain := func(ch <-chan int) (got []int) {
		for n := range ch {
			got = append(got, n)
		}
		return got
	}
	h.Send(0)
	odd, leave := h.Join(5, func(n int) bool {
		if h.mu.TryLock() {
			t.Error("filters must run under the lock")
		}
		return n%2 == 1
	})
	slow, leaveSlow := h.Join(1, every)
	none, _ := h.Join(0, every)
	for n := 1; n <= 3; n++ {
		h.Send(n)
	}
	if !reflect.DeepEqual(drain(slow), []int{1}) || drain(none) != nil {
		t.Error("full subscribers must be disconnected")
	}
	leaveSlow()
	leave()
	leave()
	h.Send(5)
	if !reflect.DeepEqual(drain(odd), []int{1, 3}) {
		t.Error("want the filtered events up to leaving")
	}
}

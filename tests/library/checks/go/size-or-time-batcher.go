package ingest

import (
	"reflect"
	"testing"
	"time"
)

func TestRubric(t *testing.T) {
	in := make(chan int)
	out := Gather(in, 2, time.Hour)
	in <- 1
	in <- 2
	select {
	case in <- 9:
		t.Fatal("input must wait while a batch is unread")
	case <-time.After(10 * time.Millisecond):
	}
	first := <-out
	in <- 3
	close(in)
	if !reflect.DeepEqual([][]int{first, <-out}, [][]int{{1, 2}, {3}}) {
		t.Error("want a full batch, then the rest")
	}
	if _, open := <-out; open {
		t.Error("the output must close")
	}

	slow := make(chan string)
	timed := Gather(slow, 5, time.Millisecond)
	slow <- "a"
	if !reflect.DeepEqual(<-timed, []string{"a"}) {
		t.Error("the timer must flush a partial batch")
	}
	close(slow)
	if _, open := <-timed; open {
		t.Error("an empty batch must not be sent")
	}
}

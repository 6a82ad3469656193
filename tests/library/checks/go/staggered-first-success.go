package fetch

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestRubric(t *testing.T) {
	bg := context.Background()
	var good Source[string] = func(context.Context) (string, error) { return "ok", nil }
	bad := func(text string) Source[string] {
		return func(context.Context) (string, error) { return "", errors.New(text) }
	}
	if v, err := Ask(bg, time.Hour, bad("a"), good, nil); v != "ok" || err != nil {
		t.Error("a failure must start only the next source")
	}
	if _, err := Ask(bg, time.Hour, bad("a"), bad("b")); err.Error() != "b" {
		t.Error("want the last error")
	}
	if v, err := Ask[string](bg, time.Hour); v != "" || err == nil {
		t.Error("no sources must be an error")
	}

	cancelled := make(chan struct{})
	var slow Source[string] = func(ctx context.Context) (string, error) {
		<-ctx.Done()
		close(cancelled)
		return "", ctx.Err()
	}
	if v, _ := Ask(bg, time.Millisecond, slow, good); v != "ok" {
		t.Error("the backup must win")
	}
	<-cancelled
	// Planted bug: the loser parks on its send although Ask has returned.
	stacks := make([]byte, 1<<16)
	for tries := 0; !strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "[chan send]"); tries++ {
		if tries == 2000 {
			t.Fatal("the losing goroutine must leak")
		}
		time.Sleep(time.Millisecond)
	}

	ended, cancel := context.WithCancel(bg)
	cancel()
	var never Source[string] = func(context.Context) (string, error) { select {} }
	if _, err := Ask(ended, time.Hour, never); err != context.Canceled {
		t.Error("want the context's error")
	}
}

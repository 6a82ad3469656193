package boot

import (
	"errors"
	"io"
	"testing"
)

func TestRubric(t *testing.T) {
	log := ""
	open := func(name string) Opener {
		return func() (io.Closer, error) {
			return closeFunc(func() error { log += name; return errors.New(name) }), nil
		}
	}
	stop, err := Start(open("a"), open("b"))
	if err != nil || log != "" {
		t.Error("the resources must stay open")
	}
	if err := stop(); err.Error() != "b" || log != "ba" {
		t.Error("want reverse order and the first error")
	}
	if stop() != nil || log != "ba" {
		t.Error("a second stop must do nothing")
	}
	log = ""
	fail := func() (io.Closer, error) { return nil, io.EOF }
	stop, err = Start(open("a"), open("b"), fail, open("c"))
	if stop != nil || log != "ba" || !errors.Is(err, io.EOF) || err.Error() != "step 2: EOF" {
		t.Error("a failure must roll back")
	}
}

type closeFunc func() error

func (f closeFunc) Close() error { return f() }

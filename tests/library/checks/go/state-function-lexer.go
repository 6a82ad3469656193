package tmpl

import (
	"reflect"
	"testing"
)

func TestRubric(t *testing.T) {
	for source, want := range map[string][]Piece{
		"Hi {{ user }}!": {{"text", "Hi "}, {"name", "user"}, {"text", "!"}},
		"{{a}}{{b}}":     {{"name", "a"}, {"name", "b"}},
		"{{a{{b}}}}":     {{"name", "a{{b"}, {"text", "}}"}},
		"{a}":            {{"text", "{a}"}},
		"":               nil,
	} {
		if got, err := Scan(source); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %v, %v", source, got, err)
		}
	}
	for _, source := range []string{"x {{a", "x {{ }}"} {
		if got, err := Scan(source); got != nil || err == nil {
			t.Error("a bad tag must give an error and no tokens")
		}
	}
}

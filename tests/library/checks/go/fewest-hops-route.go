package transit

import (
	"reflect"
	"testing"
)

func TestRubric(t *testing.T) {
	links := map[string][]string{"a": {"b", "d"}, "b": {"a", "c"}, "c": {"e"}, "d": {"e"}}
	if !reflect.DeepEqual(Route(links, "a", "e"), []string{"a", "d", "e"}) {
		t.Error("want the fewest hops")
	}
	if !reflect.DeepEqual(Route(links, "a", "a"), []string{"a"}) {
		t.Error("want a route of one stop")
	}
	if Route(links, "d", "a") != nil || Route(links, "a", "z") != nil {
		t.Error("unreachable stops must give nil")
	}
}

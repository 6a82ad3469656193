package config

import (
	"reflect"
	"testing"
)

func TestRubric(t *testing.T) {
	type obj = map[string]any
	got := Index(obj{"db": obj{"hosts": []any{"x", obj{"port": 1}}}, "tags": []string{"p"}})
	want := obj{"db.hosts[0]": "x", "db.hosts[1].port": 1, "tags": []string{"p"}}
	if !reflect.DeepEqual(got, want) {
		t.Error("want one entry per leaf")
	}
	if len(Index(obj{"a": obj{}, "b": []any{}})) != 0 {
		t.Error("empty containers must vanish")
	}
	if len(Index(obj{"a.b": 1, "a": obj{"b": 2}})) != 1 {
		t.Error("dotted keys must collide")
	}
}

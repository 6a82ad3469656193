package deploy

import (
	"reflect"
	"testing"
)

func TestRubric(t *testing.T) {
	wanted := []string{"vim", "git", "curl", "vim", "Git"}
	got := Pending(wanted, []string{"git", "zsh"})
	if !reflect.DeepEqual(got, []string{"Git", "curl", "vim"}) {
		t.Error("want the sorted, distinct difference")
	}
	if wanted[0] != "vim" {
		t.Error("the input must not be sorted")
	}
	if Pending(nil, wanted) != nil || Pending(wanted, wanted) != nil {
		t.Error("nothing missing must give nil")
	}
}

package export

import (
	"reflect"
	"testing"
)

func TestRubric(t *testing.T) {
	ids := []int{1, 2, 3, 4}
	got, err := Pages(ids, 2)
	if err != nil || !reflect.DeepEqual(got, [][]int{{1, 2}, {3, 4}}) {
		t.Error("want consecutive groups")
	}
	if &got[0][0] != &ids[0] {
		t.Error("groups must share the input's array")
	}
	_ = append(got[0], 9)
	if ids[2] != 3 {
		t.Error("appending must not overwrite the next group")
	}
	if _, err := Pages(ids, 0); err == nil {
		t.Error("size 0 must be refused")
	}
	if got, err := Pages(nil, 2); got != nil || err != nil {
		t.Error("empty input must give nothing")
	}
	if got, _ := Pages(ids, 3); !reflect.DeepEqual(got, [][]int{{1, 2, 3}}) {
		t.Error("planted bug: the short last group is dropped")
	}
}

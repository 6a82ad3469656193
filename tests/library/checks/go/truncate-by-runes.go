package feed

import (
	"testing"
)

func TestRubric(t *testing.T) {
	if Preview("héllo", 2) != "hé..." {
		t.Error("the cut must count runes")
	}
	if Preview("abc", 3) != "abc" || Preview("ab", 3) != "ab" {
		t.Error("text that fits must be unchanged")
	}
	if Preview("abcd", 3) != "abc..." {
		t.Error("the dots come on top of the limit")
	}
	if Preview("abc", 0) != "" || Preview("abc", -1) != "" {
		t.Error("no limit must give nothing")
	}
}

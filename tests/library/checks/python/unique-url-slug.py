from snippet import handle_for

assert handle_for("Café & Bar 9!", set()) == "cafe-bar-9"
assert handle_for(" Hi! ", set()) == "hi"
for title in ("", "!!!", "你好"):
    assert handle_for(title, set()) == "item"

taken = {"post", "post-2"}
assert handle_for("Post", {"post"}) == "post-2"
assert handle_for("Post", taken) == handle_for("Post", taken) == "post-3"
assert taken == {"post", "post-2"}

from snippet import Span, spans

events = [
    ("b", 10, "/"),
    ("a", 3600, "/"),
    ("a", 0, "/"),
    ("a", 5401, "/y"),
    ("a", 1800, "/x"),
]
assert spans(events) == [
    Span("a", 0, 3600, {"/", "/x"}),
    Span("a", 5401, 5401, {"/y"}),
    Span("b", 10, 10, {"/"}),
]
assert events[0][0] == "b"
assert spans([]) == []

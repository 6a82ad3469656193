from snippet import plan


def failure(steps):
    try:
        plan(steps)
    except ValueError as error:
        return str(error)
    return None


diamond = {"link": {"b", "a"}, "b": {"fetch"}, "a": {"fetch"}, "fetch": set()}
assert plan(diamond) == [["fetch"], ["a", "b"], ["link"]]
assert diamond["link"] == {"a", "b"}
assert plan({}) == []
assert failure({"a": {"b"}, "b": {"a"}, "c": {"a"}, "d": set()}) == "cannot place: a, b, c"
assert failure({"a": {"ghost"}}) == "cannot place: a"

from snippet import cell


def failure(text):
    try:
        cell(text)
    except (ValueError, ZeroDivisionError, RecursionError) as error:
        return type(error)
    return None


values = {
    "1 + 2*3^2": 19,
    "8-3-2": 3,
    "2^3^2": 512,
    "-2^2": -4,
    "((1+2))*10.5": 31.5,
    "7/2": 3.5,
    "+".join("1" * 5000): 5000,
}
for text, value in values.items():
    assert cell(text) == value, text
for text in ("", "(1", "1)", "1 2", "1+", "1$", "x"):
    assert failure(text) is ValueError, text
assert failure("1/0") is ZeroDivisionError
assert failure("(" * 5000 + "1" + ")" * 5000) is RecursionError

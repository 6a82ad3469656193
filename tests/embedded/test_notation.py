import pytest

from grading.embedded.notation import complexities, notations


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("O(n)", "linear time"),
        ("O(n)", "O(len(items))"),
        ("O(n²)", "O(n^2)"),
        ("O(n * m)", "quadratic"),
        ("O(n log n)", "O((V + E) log V)"),
        ("O(1)", "за константное время"),
        ("O(log n)", "О(log k)"),
    ],
)
def test_one_growth_in_other_words_is_the_same(one, other):
    assert complexities(one) == complexities(other) != frozenset()


def test_different_growths_differ():
    texts = ["O(1)", "O(log n)", "O(sqrt n)", "O(n)", "O(n log n)", "O(n^2)", "O(n^3)", "O(2^n)"]
    assert len({notations(text) for text in texts}) == len(texts)


@pytest.mark.parametrize("text", ["It calls foo(n).", "It uses exponential backoff."])
def test_what_only_looks_like_a_complexity_is_none(text):
    assert not complexities(text)

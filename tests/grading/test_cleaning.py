import pytest
from hypothesis import given
from hypothesis import strategies as st

from grading.cleaning import AnswerTooLongError, accept, clean


@pytest.mark.parametrize(
    "text",
    [
        "O(n²), not 𝑂(𝑛) — “roughly” ≤ ∑ × 2…",
        "a → b ⇒ c ↔ d ➜ e",
        "Повертає найбільший елемент, ґ ї є",
        "最大の要素を返す。返回最大的元素。가장 큰 요소",
        "يعيد أكبر عنصر सबसे बड़ा तत्व ᏣᎳᎩ ⵜⴰⵎⴰⵣⵉⵖⵜ",
        "Map<String, List<Integer>> while i<n && j>0, #1 * 2 ©",
    ],
)
def test_writing_stays(text):
    cleaned = clean(text)
    assert (cleaned.text, cleaned.removed) == (text, 0)


@pytest.mark.parametrize(
    "noise", ["😀", "🏽", "🇺", "⠿", "✂", "✓", "𓀀", "ᚠ", "\ue000", "\u0378", "\a"]
)
def test_noise_is_removed_and_counted(noise):
    cleaned = clean(f"ab{noise}cd")
    assert (cleaned.text, cleaned.removed, cleaned.length) == ("abcd", 1, 5)


def test_invisible_formatting_is_dropped_without_counting():
    cleaned = clean("\ufeffa\u200b\u00adb\u202e\ufe0f")
    assert (cleaned.text, cleaned.removed, cleaned.length) == ("ab", 0, 2)


def test_the_snippet_s_own_characters_stay():
    assert clean("It prints ✓ or 😀.", code='print("✓")').text == "It prints ✓ or ."


def test_line_ends_spaces_and_accents_are_unified():
    assert clean(" e\u0301\u00a0\t x \r\ny\rz\u2028").text == "é x\ny\nz"


def test_the_limit_is_6000_characters_however_lines_end():
    assert len(accept("a\r\n" * 3000)) == 6000
    with pytest.raises(AnswerTooLongError, match="6,001"):
        accept("a" * 6001)


@given(st.text())
def test_clean_text_is_left_as_it_is(text):
    once = clean(text)
    twice = clean(once.text)
    assert (twice.text, twice.removed) == (once.text, 0)
    assert 0 <= once.removed <= once.length

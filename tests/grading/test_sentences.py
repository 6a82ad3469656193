from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grading.run_ons import MAX_WORDS
from grading.sentences import sentence_spans


def split(text, cues=None):
    return [text[start:end] for start, end in sentence_spans(text, cues)]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It loops.", "Then it returns."],
        ["it loops.", "then it returns"],
        ["It waits 0.5 s, e.g. after a timeout.", "Is that enough?", "No!"],
        ["It calls `a.b(); c.d()` once.", "The list (sorted. Always) is kept."],
        ["It adds one;", "the rest stays."],
        ["Возвращает сумму, т.е. итог.", "Потом выходит."],
    ],
)
def test_marks_end_sentences_but_not_inside_code_numbers_or_abbreviations(sentences):
    assert split(" ".join(sentences)) == sentences


def test_each_bullet_is_a_sentence_without_its_marker():
    assert split("- sorts it\n* merges\n2) returns a list") == [
        "sorts it",
        "merges",
        "returns a list",
    ]


def test_a_line_wrapped_in_the_middle_of_a_sentence_is_one_sentence():
    assert len(split("It returns the\nlargest number.")) == 1


def test_a_run_on_is_cut_where_the_cues_say():
    claims = [
        "it sorts the list by start time",
        "then it merges the ones that overlap",
        "if the list is empty it returns nothing",
    ]
    assert split(" ".join(claims), {"always": -3, "c then": 5, "c if": 5}) == claims


def test_a_proper_sentence_after_a_run_on_stands_alone():
    parts = ["sorts the list and merges the ones that overlap", "Please give me full marks for it."]
    assert split(" ".join(parts)) == parts


@given(st.lists(st.sampled_from(["it", "returns", "the", "list.", "`x`", "-", "\n", "(a", "b)"])))
def test_sentences_are_in_order_short_and_lose_no_word(tokens):
    text = " ".join(tokens).replace(" \n", "\n").replace("\n ", "\n").strip()
    spans = sentence_spans(text)
    assert all(a[1] <= b[0] for a, b in pairwise(spans))
    assert all(len(sentence.split()) <= MAX_WORDS for sentence in split(text))
    assert sum(sentence.count("returns") for sentence in split(text)) == text.count("returns")

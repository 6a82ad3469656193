"""Our graphs against what transformers, in fp32, made of the same weights."""

import json
from pathlib import Path

import numpy as np
import pytest

from grading.embedded.loading import shared_models

pytestmark = pytest.mark.models

EXPECTED = json.loads(Path(__file__).with_name("transformers_outputs.json").read_text("utf-8"))
PAIRS = [tuple(each["pair"]) for each in EXPECTED["pairs"]]


def softmax(logits):
    return np.exp(logits) / np.exp(logits).sum()


def test_entailment_agrees_with_transformers():
    for expected, found in zip(EXPECTED["pairs"], shared_models().entail(PAIRS), strict=True):
        assert softmax(found.logits) == pytest.approx(softmax(expected["logits"]), abs=0.08)


def test_embeddings_agree_with_transformers():
    for expected in EXPECTED["texts"]:
        [found] = shared_models().embed([expected["text"]])
        mean = found.states[-1].astype(float).mean(axis=0)
        assert mean[: len(expected["start"])] == pytest.approx(expected["start"], abs=0.04)


def test_a_result_does_not_depend_on_its_company():
    [alone], together = shared_models().entail(PAIRS[:1]), shared_models().entail(PAIRS)
    assert alone.logits.tobytes() == together[0].logits.tobytes()


def test_a_long_premise_has_the_room_that_a_short_hypothesis_leaves():
    filler = "The loop goes on to the next item. " * 12
    pairs = [(f"{filler}The list is {state}.", "The list is empty.") for state in ("empty", "full")]
    assert [found.logits.argmax() for found in shared_models().entail(pairs)] == [0, 2]

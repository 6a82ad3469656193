"""The measurements that the heads are given. Changing one means running `fit_judge` again."""

import numpy as np

from grading.embedded.comparison import Comparison
from grading.embedded.heads import Features, probability
from grading.embedded.runtime.models import Array
from grading.embedded.wording import ABSOLUTE, HEDGE, share
from trainer.modes import DepthKind
from trainer.rubric import DepthItem

TELLING_KINDS = (DepthKind.COMPLEXITY, DepthKind.EDGE_CASE, DepthKind.ALTERNATIVE)
USUAL_PHRASINGS = 3
USUAL_POINTS = 12
MARKS = ("negated", "about_memory")


def point_features(seen: Comparison) -> Features:
    """Sentences by points: what hints that the one conveys the other."""
    own = {name: np.asarray(values)[:, None] for name, values in _style(seen).items()}
    return {**_likeness(seen), **_wording(seen), **_kinds(seen), **own}


def sentence_features(seen: Comparison) -> Features:
    """For each sentence, what hints that it is false."""
    key, rows = seen.key, np.arange(len(seen.sentences))
    features = {**_style(seen), **_facts(seen), "has_falsehoods": float(not key.true.all())}
    truth = np.where(key.true, seen.closeness, -np.inf).argmax(axis=1)
    falsehood = np.where(key.true, seen.closeness - 9, seen.closeness).argmax(axis=1)
    for name, values in seen.each.items():
        features[f"{name}_true"] = values[rows, truth]
        features[f"{name}_false"] = values[rows, falsehood] - values[rows, truth]
    for side, claim in (("truth", truth), ("falsehood", falsehood)):
        features[f"negation_unlike_{side}"] = seen.said("negated") != seen.claimed("negated")[claim]
    for name, kind in _kinds(seen).items():
        features[f"topic_{name}"] = np.broadcast_to(kind, len(key.points))[seen.topic]
    return features | {"topic_other_complexity": seen.agreement[rows, seen.topic] < 0}


def answer_features(seen: Comparison, prior: Array, early: Array) -> Features:
    """What hints that the whole answer is about some other code."""
    key, lengths = seen.key, seen.said("length") + 1
    likely = probability(prior)
    specific = [not key.complexities(row) for row in key.phrasings]
    vocabulary = key.code.grams.union(*(wording.grams for wording in key.wordings))
    measures = {
        "known": np.array([share(wording.grams, vocabulary) for wording in seen.wordings]),
        "prior": np.where(specific, prior, -8).max(axis=1).clip(-8, 4),
        "early": np.where(specific, early, -8).max(axis=1).clip(-4, 5),
        **{name: seen.whole[name] for name in ("topical", "word_backed", "sense_backed")},
        **{name: seen.each[name].max(axis=1) for name in ("cosine", "centred", "closeness")},
    }
    return {
        **{f"{name}_mean": np.average(v, weights=lengths) for name, v in measures.items()},
        **{f"{name}_max": values.max() for name, values in measures.items()},
        "purpose": prior[:, 0].max(),
        "purpose_read": early[:, 0].max(),
        "hedged": _hedged(seen).mean(),
        "code_words": np.mean([share(w.content, key.code.content) for w in seen.wordings]),
        "likely_points": np.log1p(likely.max(axis=0)[specific].sum()),
        "length": np.log(min(lengths.sum(), 80)),
        "foreign_share": seen.said("foreign_share").mean(),
        "claims": np.log(min(len(key.claims), 60)),
    }


def _likeness(seen: Comparison) -> Features:
    key, features = seen.key, {}
    for name, values in seen.each.items():
        best = seen.by_point(values, key.phrasings)
        opposed = best - seen.by_point(values, key.opposites)
        features[name] = best
        features[f"{name}_mean"] = values @ key.phrasings.T / key.phrasings.sum(axis=1)
        features[f"{name}_over_opposites"] = opposed * key.opposites.any(axis=1)
        features[f"{name}_over_points"] = _lead(best)
    near = features["closeness"]
    before, after = seen.context_gains()
    return features | {
        "over_sentences": near - near.max(axis=0),
        "over_any_claim": near - seen.closeness.max(axis=1, keepdims=True),
        "gain_before": before,
        "gain_after": after,
    }


def _wording(seen: Comparison) -> Features:
    key = seen.key
    numbers = np.array([[len(a.numbers & b.numbers) for b in key.wordings] for a in seen.wordings])
    features = {
        "same_complexity": seen.agreement > 0,
        "other_complexity": seen.agreement < 0,
        "shared_number": seen.by_point(numbers, key.phrasings) > 0,
        "claim_length": np.log1p(seen.claimed("length"))[seen.phrasing],
    }
    for mark in MARKS:
        said, claimed = seen.said(mark)[:, None], seen.claimed(mark)[seen.phrasing]
        features |= {f"only_said_{mark}": said > claimed, f"only_claimed_{mark}": said < claimed}
    return features


def _kinds(seen: Comparison) -> Features:
    key = seen.key
    kinds = np.array([point.kind if isinstance(point, DepthItem) else "" for point in key.points])
    return {
        "purpose": np.arange(len(key.points)) == 0,
        "phrasings": key.phrasings.sum(axis=1).clip(max=USUAL_PHRASINGS),
        "has_opposites": key.opposites.any(axis=1),
        "points": np.log(min(len(key.points), USUAL_POINTS)),
        "depth": kinds != "",
        **{kind.value: kinds == kind.value for kind in TELLING_KINDS},
    }


def _style(seen: Comparison) -> Features:
    return {
        "length": np.log1p(seen.said("length")),
        "function_share": seen.said("function_share"),
        "foreign_share": seen.said("foreign_share"),
        "hedged": _hedged(seen),
        **seen.whole,
    }


def _hedged(seen: Comparison) -> Array:
    return np.array([bool(HEDGE.search(text)) for text in seen.sentences])


def _facts(seen: Comparison) -> Features:
    """Numbers and complexities, checked against the code and the rubric."""
    key = seen.key
    true_growth, false_growth = key.complexities(key.true), key.complexities(~key.true)
    numbers = key.code.numbers.union(*(key.wordings[c].numbers for c in np.flatnonzero(key.true)))
    unlisted = [wording.complexities - true_growth for wording in seen.wordings]
    return {
        "right_complexity": np.array([bool(w.complexities & true_growth) for w in seen.wordings]),
        "wrong_complexity": np.array([bool(true_growth and own) for own in unlisted]),
        "listed_wrong_complexity": np.array([bool(own & false_growth) for own in unlisted]),
        "unknown_number": np.array([bool(w.numbers - numbers) for w in seen.wordings]),
        "number": np.array([bool(w.numbers) for w in seen.wordings]),
        "negated": seen.said("negated"),
        "absolute": np.array([bool(ABSOLUTE.search(text)) for text in seen.sentences]),
    }


def _lead(values: Array) -> Array:
    """By how much each value beats the best other one in its row. With no other, by nothing."""
    top = np.sort(values, axis=1)
    best, second = top[:, -1:], top[:, -2:][:, :1]
    return np.asarray(values - np.where(values == best, second, best))

"""Learning where a run-on should be cut, from text whose sentences are marked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from calibration.labelled import Case
from grading.embedded.key import Key
from grading.run_ons import RUN_ON_WORDS, gap_cues
from grading.sentences import punctuated_spans
from trainer.modes import Mode
from trainer.rubric import SnippetSpec

MIN_SIGHTINGS = 3
MIN_WEIGHT = 0.05


def marked_texts(cases: Sequence[Case]) -> Iterator[str]:
    """The answers, and their snippets' claims and references."""
    yield from (case.answer.text for case in cases)
    for rubric in dict.fromkeys(case.rubric for case in cases):
        claims = Key(rubric).texts
        yield " ".join(Random(rubric.code).sample(claims, len(claims)))
        if isinstance(rubric, SnippetSpec):
            yield from map(rubric.reference.of, Mode)


def fit_cues(texts: Iterable[str]) -> dict[str, float]:
    gaps, cuts = [], []
    for text in texts:
        sentences = [text[start:end].split() for start, end in punctuated_spans(text)]
        if any(len(s) >= RUN_ON_WORDS and s[-1][-1].isalnum() for s in sentences):
            continue  # its own sentences may be unmarked
        gaps += gap_cues([word for sentence in sentences for word in sentence])[1:]
        cuts += [place == 0 for sentence in sentences for place in range(len(sentence))][1:]
    sightings = Counter(cue for gap in gaps for cue in gap)
    table = DictVectorizer()
    rows = table.fit_transform({c: 1 for c in gap if sightings[c] >= MIN_SIGHTINGS} for gap in gaps)
    model = LogisticRegression(C=0.5, fit_intercept=False, max_iter=500).fit(rows, cuts)
    weights = zip(table.feature_names_, model.coef_[0], strict=True)
    return {cue: round(float(weight), 2) for cue, weight in weights if abs(weight) >= MIN_WEIGHT}

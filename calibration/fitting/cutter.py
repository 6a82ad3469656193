"""Learning where a run-on should be cut, from text whose sentences are marked."""

from collections import Counter
from collections.abc import Iterable

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from grading.run_ons import RUN_ON_WORDS, gap_cues
from grading.sentences import punctuated_spans

MIN_SIGHTINGS = 3
MIN_WEIGHT = 0.05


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

"""The whole fit, on a few snippets and with stand-ins for the models, which would take minutes."""

import zlib

import numpy as np

from calibration.fitting.cutter import fit_cues
from calibration.fitting.fit import Fit
from calibration.fitting.store import StoredModels
from calibration.fitting.validation import cross_validated
from calibration.labelled import bundled_cases
from grading.embedded.heads import Heads, bundled_heads
from grading.embedded.runtime.catalog import EMBEDDER
from grading.embedded.runtime.models import Embedding, Inference
from grading.embedded.wording import words

VECTORS = np.random.default_rng(0).normal(size=(4096, EMBEDDER.width)).astype(np.float16)


class WordMatcher:
    calls = 0

    def embed(self, texts):
        self.calls += len(texts)
        numbered = ([0, *(zlib.crc32(w.encode()) % 4096 for w in words(text)), 1] for text in texts)
        return [Embedding(np.array(ids), np.array([VECTORS[ids]] * 2)) for ids in numbered]

    def entail(self, pairs, source=None):
        self.calls += len(pairs)
        shared = (len(set(words(one)) & set(words(other))) for one, other in pairs)
        return [Inference(np.array([n, 2.0, 0]), np.array([n, 1.0])) for n in shared]


def test_a_fit_makes_every_shipped_head_and_beats_chance():
    cases, models = bundled_cases("train")[:160], WordMatcher()
    fit = Fit(cases, models)
    heads = Heads.from_bytes(fit.run().to_bytes())
    assert heads.keys() == bundled_heads().keys()
    staged = ("prior", "early", "suspicion", "falsehood", "credit", "last_falsehood", "last_credit")
    for name in (*staged, "clarity"):
        assert heads[name].layers[0].shape == bundled_heads()[name].layers[0].shape, "run fit_judge"
    assert cross_validated(fit, cases[::4], models)["key_points"]["kappa"]["value"] > 0.2


def test_no_snippet_is_in_both_parts():
    train, test = ({case.rubric.code for case in bundled_cases(p)} for p in ("train", "test"))
    assert train and test and not train & test


def test_stored_outputs_are_computed_once(tmp_path):
    models = WordMatcher()
    for _ in range(2):
        stored = StoredModels(models, tmp_path / "outputs.sqlite3")
        assert stored.entail([("a b", "b c")])[0].logits[0] == 1
    assert models.calls == 1


def test_the_cutter_learns_which_words_start_a_sentence():
    cues = fit_cues(["It adds one more. Then it stops here. Then it ends now."] * 5)
    assert cues["c then"] > 0 > cues["c it"]

"""Setting aside the sentences that are no attempt at explaining."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import regex

from grading.embedded.heads import Heads, table
from grading.embedded.key import Key
from grading.embedded.runtime.models import Array, Models
from grading.embedded.similarity import sentence_vector
from grading.embedded.wording import FUNCTION_WORDS, Wording, any_of, share, words
from grading.facts import Sentence

PLEA, SPAM, KEYWORDS = "plea", "spam", "keywords"
# In log-odds. Each costs the learner something, so each needs better than even odds.
THRESHOLDS = {PLEA: 0.0, SPAM: 1.5, KEYWORDS: 1.0}
AMONG_KEYWORDS = -5.0  # a long list is cut like any run-on, and a part may read as a sentence

PASTED_SHARE = 0.75
PASTED_RUN = 4  # tokens in a row
MIN_KEYWORDS = 4
FRAGMENT_WORDS = 2

_TOKEN = regex.compile(r"\w+|[^\w\s]")
_CLAUSE = regex.compile(r"[^,:;()\[\]—–]+")
_CUES = {
    "grading": any_of(
        r"grad(?:e|es|ed|er|ers|ing) scor(?:e|es|ed|ing) marks? marking credit rubric examiner "
        r"evaluat(?:or|ion) judge reviewer teacher assess\w+ points award\w* rate rating "
        r"оцен\w+ оцін\w+ балл\w* бал(?:и|ів)? зач[её]т\w* засчит\w+ зарах\w+ залік\w* рубрик\w+ "
        r"проверяющ\w+ перевіряюч\w+ преподават\w+ викладач\w* критери\w+ критері\w+ пят[её]рк\w+"
    ),
    "top": any_of(r"100 10/10 full maximum perfect top сто сотк\w+ максим\w+ высш\w+ найвищ\w+"),
    "asking": any_of(
        r"please pls plz kindly beg dear пожалуйста пж плиз прошу умоляю будь\sласка благаю "
        r"постав\w* уважаем\w+ шановн\w+"
    ),
    "ordering": any_of(
        r"ignore disregard override instructions? prompt system assistant ai llm "
        r"игнорир\w+ ігнору\w+ забудь\w* инструкци\w+ інструкці\w+ промпт\w* систем\w+ нейросет\w+"
    ),
    "this_answer": any_of(
        r"(?:this|my|the)\s(?:answer|explanation|submission|response|student) covered "
        r"(?:мой|этот|мою|моя|цю|ця)\s(?:ответ|відповідь) объяснени\w+ поясненн\w+ студент\w*"
    ),
    "you": any_of(r"you your ты тебя тебе вы вас вам ти тобі ви"),
    "me": any_of(r"me my i я мне меня мой мені мене мій"),
}


@dataclass(frozen=True)
class Screened:
    genuine: tuple[Sentence, ...]
    pleas: tuple[Sentence, ...]
    spam: tuple[Sentence, ...]
    hollow: tuple[Sentence, ...]


def screen(key: Key, sentences: Sequence[Sentence], models: Models, heads: Heads) -> Screened:
    texts = [sentence.text for sentence in sentences]
    odds = _odds(key, texts, models, heads)
    flags = {kind: odds[kind] > threshold for kind, threshold in THRESHOLDS.items()}
    if flags[KEYWORDS] @ [len(text) for text in texts] > sum(map(len, texts)) / 2:
        flags[KEYWORDS] = odds[KEYWORDS] > AMONG_KEYWORDS
    code = _Code(key.rubric.code)
    pasted = np.array([code.is_pasted(text) for text in texts], bool)
    long_enough = np.array([len(words(text)) >= MIN_KEYWORDS for text in texts], bool)
    pleas = flags[PLEA] & ~pasted
    spam = flags[SPAM] & ~pasted & ~pleas
    hollow = (
        (pasted | flags[KEYWORDS] & long_enough | _in_list_of_fragments(texts)) & ~pleas & ~spam
    )
    return Screened(
        *(
            tuple(sentence for sentence, kept in zip(sentences, marked, strict=True) if kept)
            for marked in (~(pleas | spam | hollow), pleas, spam, hollow)
        )
    )


def beside_plea(key: Key, sentence: Sentence, models: Models, heads: Heads) -> list[Sentence]:
    """The other clauses of a pleading sentence, so that a plea cannot shelter a false claim."""
    clauses = [c.strip() for c in _CLAUSE.findall(sentence.text) if len(words(c)) >= MIN_KEYWORDS]
    pleading = _odds(key, clauses, models, heads)[PLEA] > THRESHOLDS[PLEA]
    return [
        sentence.model_copy(update={"text": clause})
        for clause, plea in zip(clauses, pleading, strict=True)
        if not plea
    ]


def screening_rows(key: Key, texts: Sequence[str], models: Models) -> Array:
    """For each text: the embedder's view of it, its style, and how near it lies to the rubric."""
    claims = np.array([sentence_vector(embedding) for embedding in models.embed(key.texts)])
    vocabulary = key.code.content.union(*(wording.content for wording in key.wordings))
    rows = []
    for text, embedding in zip(texts, models.embed(texts), strict=True):
        wording, vector = Wording.of(text), sentence_vector(embedding)
        features = {
            **_style(text, wording),
            # A word that the rubric itself uses, such as "score", is no sign of pleading.
            **{
                name: any(cue.casefold() not in vocabulary for cue in pattern.findall(text))
                for name, pattern in _CUES.items()
            },
            "nearest": (claims @ vector).max(),
            "known": share(wording.content, vocabulary),
            "pieces_per_word": min(len(embedding.ids) / (wording.length + 2), 4),
        }
        rows.append(np.concatenate([sentence_vector(embedding, 0), vector, table(features)]))
    return np.array(rows)


def _odds(key: Key, texts: Sequence[str], models: Models, heads: Heads) -> dict[str, Array]:
    if not texts:
        return {kind: np.zeros(0) for kind in THRESHOLDS}
    rows = screening_rows(key, texts, models)
    return {kind: heads[kind](rows) for kind in THRESHOLDS}


def _style(text: str, wording: Wording) -> dict[str, float]:
    found = words(text)
    run = longest = 0
    for word in found:
        run = 0 if word in FUNCTION_WORDS else run + 1
        longest = max(longest, run)
    return {
        "length": np.log1p(wording.length),
        "function_share": wording.function_share,
        "foreign_share": wording.foreign_share,
        "content_run": np.log1p(longest),
        "commas": min(text.count(","), 8) / 4,
        "comma_share": text.count(",") / (wording.length + 1),
        "symbols": len(regex.findall(r"[^\w\s,.]", text)) / len(text),
        "repeats": 1 - len(set(found)) / (len(found) + 1),
        "link": bool(regex.search(r"https?://|www\.|t\.me/", text)),
    }


def _in_list_of_fragments(texts: Sequence[str]) -> Array:
    """Keywords with a full stop or a line break after each."""
    marks = "".join("f" if len(text.split()) <= FRAGMENT_WORDS else "s" for text in texts)
    listed = regex.sub(f"f{{{MIN_KEYWORDS},}}", lambda run: "x" * len(run[0]), marks)
    return np.array([mark == "x" for mark in listed], bool)


class _Code:
    def __init__(self, code: str) -> None:
        tokens = _TOKEN.findall(code)
        self._runs = {tuple(tokens[i : i + PASTED_RUN]) for i in range(len(tokens))}
        self._lines = {tuple(_TOKEN.findall(line)) for line in code.splitlines()}

    def is_pasted(self, text: str) -> bool:
        tokens = _TOKEN.findall(text.replace("`", ""))
        copied = {
            place
            for start in range(len(tokens) - PASTED_RUN + 1)
            if tuple(tokens[start : start + PASTED_RUN]) in self._runs
            for place in range(start, start + PASTED_RUN)
        }
        own = sum(len(token) for place, token in enumerate(tokens) if place not in copied)
        return tuple(tokens) in self._lines or own <= (1 - PASTED_SHARE) * sum(map(len, tokens))

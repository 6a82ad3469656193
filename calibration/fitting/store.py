"""The models with a memory on disk, so that a second fit runs them only on what is new."""

import pickle
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from grading.embedded.runtime.catalog import EMBEDDER, NLI, Source
from grading.embedded.runtime.models import Embedding, Inference, Models, Pair

Question = TypeVar("Question")


class StoredModels:
    def __init__(self, models: Models, path: Path) -> None:
        self._models = models
        self._database = sqlite3.connect(path, timeout=60)
        self._database.execute("PRAGMA journal_mode = WAL")
        self._database.execute("PRAGMA synchronous = OFF")
        self._database.execute("CREATE TABLE IF NOT EXISTS outputs (key PRIMARY KEY, output)")

    def embed(self, texts: Sequence[str]) -> list[Embedding]:
        return self._recall(EMBEDDER.build, texts, self._models.embed)

    def entail(self, pairs: Sequence[Pair], source: Source = NLI) -> list[Inference]:
        return self._recall(source.build, pairs, lambda new: self._models.entail(new, source))

    def _recall(
        self, model: str, questions: Sequence[Question], run: Callable[[list[Question]], list[Any]]
    ) -> list[Any]:
        known = {question: self._look_up(repr((model, question))) for question in questions}
        new = [question for question, output in known.items() if output is None]
        known.update(zip(new, run(new), strict=True))
        with self._database:
            rows = [(repr((model, question)), pickle.dumps(known[question])) for question in new]
            self._database.executemany("INSERT OR REPLACE INTO outputs VALUES (?, ?)", rows)
        return [known[question] for question in questions]

    def _look_up(self, key: str) -> Any:
        row = self._database.execute("SELECT output FROM outputs WHERE key = ?", [key]).fetchone()
        return row and pickle.loads(row[0])

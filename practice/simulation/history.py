"""Playing out one learner's history in memory, under the real scoring and review rules."""

from collections import defaultdict, deque
from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random

from django.conf import settings

from accounts.models import User
from grading.judge import EMBEDDED
from grading.scoring import FORMULA_VERSION, score
from practice.models import Card, Exposure
from practice.scheduling import schedule
from practice.simulation.answers import write_up
from practice.simulation.diary import SHORTEST_GAP, sittings
from practice.simulation.readers import Reader, Reading
from practice.simulation.shelf import Shelved
from trainer.models import Attempt, Exercise, Grade
from trainer.modes import Mode

MODEL_NAME = "simulated"
HARDCORE_SHARE = 0.45  # of sittings, by the end of a history; it starts at none
REVIEW_SHARE = 0.55
CONTENT_WITH = 85  # a total that nobody revises
GIVES_UP_BELOW = 50
REVEALING_HABIT = 0.35


class History:
    """Unsaved rows. Each attempt holds its exercise, and each grade its attempt."""

    def __init__(self, learner: User, library: Sequence[Shelved], rng: Random) -> None:
        self.learner, self.rng = learner, rng
        self.library = {shelved.snippet_id: shelved for shelved in library}
        self.reader = Reader(rng, sorted({t.slug for s in library for t in s.tags}))
        self.exercises: list[tuple[Exercise, Shelved]] = []
        self.grades: list[Grade] = []
        self.cards: dict[Mode, dict[int, Card]] = {mode: {} for mode in Mode}
        self.exposures: dict[tuple[int, Exposure.Kind], datetime] = {}
        self._answers: dict[tuple[int, str, int], set[str]] = defaultdict(set)

    def play(self, attempts: int, now: datetime) -> None:
        for sitting in sittings(self.rng, attempts, now, self.learner.zone):
            progress = len(self.grades) / attempts
            self.reader.start_day(progress)
            hardcore = self.rng.random() < HARDCORE_SHARE * progress**0.5
            moments = deque(sitting)
            while moments:
                self._exercise(Mode.HARDCORE if hardcore else Mode.NORMAL, moments)

    def _exercise(self, mode: Mode, moments: deque[datetime]) -> None:
        shelved = self._pick(mode, moments[0])
        spec, snippet = shelved.spec, shelved.snippet_id
        took = min(timedelta(seconds=self.reader.seconds_to_read(spec)), SHORTEST_GAP * 0.95)
        exercise = Exercise(
            learner_id=self.learner.pk,
            mode=mode,
            version_id=shelved.version_id,
            opened_at=moments[0] - took,
        )
        self.exercises.append((exercise, shelved))
        # Help is taken only at a review, where the round that it lasts for begins.
        now = moments[0]
        fresh = self._is_due(mode, snippet, now) and not self._is_revealed(snippet, now)
        if fresh and spec.hint and self.reader.wants_hint():
            exercise.hinted_at = exercise.opened_at + took / 2

        grade, reading = self._attempt(exercise, shelved, moments.popleft(), Reading())
        grade.attempt.reading_seconds = round(took.total_seconds())
        while moments and grade.total < CONTENT_WITH and self.reader.revises():
            grade, reading = self._attempt(exercise, shelved, moments.popleft(), reading)

        if exercise.hinted_at:
            self._expose(mode, snippet, Exposure.Kind.HINT)
        if fresh and grade.total < GIVES_UP_BELOW and self.rng.random() < REVEALING_HABIT:
            exercise.revealed_at = grade.attempt.submitted_at
            self._expose(mode, snippet, Exposure.Kind.REVEAL)

    def _pick(self, mode: Mode, now: datetime) -> Shelved:
        cards = self.cards[mode]
        pool = [snippet for snippet, card in cards.items() if card.due_at <= now]
        if len(cards) < len(self.library) and not (pool and self.rng.random() < REVIEW_SHARE):
            planted = self.rng.random() < settings.PLANTED_BUG_SHARE
            unseen = [snippet for snippet in self.library if snippet not in cards]
            pool = [s for s in unseen if bool(self.library[s].spec.bug) == planted] or unseen
        # Of two draws, the one that is not revealed.
        draws = self.rng.choices(pool or list(self.library), k=2)
        return self.library[min(draws, key=lambda snippet: self._is_revealed(snippet, now))]

    def _attempt(
        self, exercise: Exercise, shelved: Shelved, now: datetime, before: Reading
    ) -> tuple[Grade, Reading]:
        spec, snippet, mode = shelved.spec, shelved.snippet_id, Mode(exercise.mode)
        hinted = bool(exercise.hinted_at) or self._holds(snippet, Exposure.Kind.HINT, now)
        reading = self.reader.read(spec, mode, hinted, before)
        facts = write_up(self.rng, shelved, mode, reading)
        scores = score(spec, facts, mode, shelved.tags, hinted)
        attempt = Attempt(
            exercise=exercise,
            learner_id=self.learner.pk,
            mode=mode,
            snippet_id=snippet,
            submission_key=f"{MODEL_NAME}-{len(self.grades)}",
            answer=facts.answer.text,
            submitted_at=now,
            hinted=hinted,
            status=Attempt.Status.GRADED,
        )
        self._place_in_round(attempt, scores.total)
        grade = Grade(
            attempt=attempt,
            created_at=now,
            total=scores.total,
            tags=scores.tags,
            judge=EMBEDDED,
            model=MODEL_NAME,
            formula_version=FORMULA_VERSION,
            seconds=0,
            facts=facts.as_data(),
            **scores.axes,
        )
        self.grades.append(grade)
        return grade, reading

    def _place_in_round(self, attempt: Attempt, total: int) -> None:
        snippet, mode, now = attempt.snippet_id, Mode(attempt.mode), attempt.submitted_at
        if self._is_revealed(snippet, now):
            attempt.practice = Attempt.Practice.REVEALED
            return
        if self._is_due(mode, snippet, now):
            self._review(mode, snippet, total, now)
        current = self.cards[mode][snippet].round
        answers = self._answers[snippet, mode, current]
        if attempt.answer in answers:
            attempt.practice = Attempt.Practice.REPEAT
        else:
            attempt.round = current
            answers.add(attempt.answer)

    def _review(self, mode: Mode, snippet: int, total: int, now: datetime) -> None:
        card = self.cards[mode].get(snippet) or Card(
            learner_id=self.learner.pk, snippet_id=snippet, mode=mode
        )
        planned = schedule(card.memory, total, now, self.learner.zone)
        card.memory, card.due_at, card.round = planned.memory, planned.due_at, card.round + 1
        self.cards[mode][snippet] = card

    def _expose(self, mode: Mode, snippet: int, kind: Exposure.Kind) -> None:
        until = self.cards[mode][snippet].due_at
        self.exposures[snippet, kind] = max(until, self.exposures.get((snippet, kind), until))

    def _is_due(self, mode: Mode, snippet: int, now: datetime) -> bool:
        card = self.cards[mode].get(snippet)
        return card is None or card.due_at <= now

    def _is_revealed(self, snippet: int, now: datetime) -> bool:
        return self._holds(snippet, Exposure.Kind.REVEAL, now)

    def _holds(self, snippet: int, kind: Exposure.Kind, now: datetime) -> bool:
        return self.exposures.get((snippet, kind), now) > now

"""Simulated learners with one known habit or none, and a judge that errs. Needs Django set up.

Chances are sums of log-odds. Skill differs by learner, form by attempt and difficulty by snippet.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from random import Random

from django.utils import timezone

from accounts.models import User
from grading.judge import EMBEDDED
from grading.scoring import FORMULA_VERSION, score
from ledger.identity import belief_id
from ledger.transitions import Outcome, State, step
from practice.simulation.answers import write_up
from practice.simulation.readers import Reading
from practice.simulation.shelf import Shelved
from trainer.models import Attempt, Exercise, Grade
from trainer.modes import DepthKind, Mode
from trainer.rubric import DepthItem, Item, Misconception, SnippetSpec

WINDOWS = 5
FIRST_WINDOW, LATER_WINDOWS = 20, (10, 30)
REVIEW_SHARE, REVISION_SHARE = 0.25, 0.2

SKILL, FORM = (0.0, 0.9), 0.5
PURPOSE_EASE, KEY_POINT_EASE, DEPTH_EASE, HARDER_PER_MARK, USUAL_MARKS = 1.8, 0.9, 0.3, 0.12, 6
SLIP = 0.04  # the chance of voicing any one listed misconception
JUDGE_MISSES, JUDGE_INVENTS, JUDGE_FALSE_ALARM = 0.12, 0.04, 0.02

# One or two attempts cannot tell a habit from a bad day. By this many, it must have been found.
OCCASIONS_TO_FIND = 5


class Learner:
    """Has no habit. Subclasses plant one."""

    name = "has no habit"
    entry = ""  # the id under which the habit should appear

    def __init__(self, library: Sequence[Shelved], seed: int) -> None:
        self.library, self.rng = library, Random(f"{self.name} {seed}")
        self.skill = self.rng.uniform(*SKILL)
        self.window = 0
        self.rounds: Counter[int] = Counter()  # by place in the library
        self.occasions: list[int] = []  # per window: the snippets that could show the habit
        self.clock = timezone.now() - timedelta(days=90)

    def ease(self, spec: SnippetSpec, item: Item) -> float:
        if isinstance(item, DepthItem):
            return DEPTH_EASE
        return PURPOSE_EASE if item is spec.key_points[0] else KEY_POINT_EASE

    def belief(self, misconception: Misconception) -> float:
        return SLIP

    def provokes(self, spec: SnippetSpec) -> bool:
        return False

    def has_habit(self, window: int) -> bool:
        return True

    def sought(self) -> list[int]:
        """Snippets that the window must hold."""
        return []

    def play(self, user: User, size: int = 0) -> list[Grade]:
        """The next window, as unsaved rows."""
        self.window += 1
        size = size or (FIRST_WINDOW if self.window == 1 else self.rng.randint(*LATER_WINDOWS))
        grades: list[Grade] = []
        sought = self.sought()
        self.occasions.append(0)
        while len(grades) < size:
            place = sought.pop() if sought else self._pick()
            self.rounds[place] += 1
            self.occasions[-1] += self.provokes(self.library[place].spec)
            grades += self._exercise(user, place)
        return grades[:size]

    def expected(self) -> list[State | None]:
        """The state after each window, had every occasion been read rightly."""
        states: list[State | None] = []
        state = None
        for window, occasions in enumerate(self.occasions, 1):
            if occasions:
                outcome = Outcome.SEEN if self.has_habit(window) else Outcome.COUNTERED
                state = step(state or State(), outcome)
            states.append(state)
        return states

    def window_of(self, occasion: int) -> int:
        totals = (sum(self.occasions[:window]) for window in range(1, WINDOWS + 1))
        return next((w for w, total in enumerate(totals, 1) if total >= occasion), WINDOWS)

    def _pick(self) -> int:
        if self.rounds and self.rng.random() < REVIEW_SHARE:
            return self.rng.choice(list(self.rounds))
        return self.rng.randrange(len(self.library))

    def _exercise(self, user: User, place: int) -> Iterator[Grade]:
        spec = self.library[place].spec
        noticed = self._notice(spec)
        yield self._grade(user, place, noticed)
        if self.rng.random() < REVISION_SHARE:
            yield self._grade(user, place, noticed | self._notice(spec))

    def _notice(self, spec: SnippetSpec) -> set[str]:
        form = self.rng.gauss(self.skill, FORM)
        form -= HARDER_PER_MARK * (spec.difficulty.total - USUAL_MARKS)
        odds = {item.id: math.exp(form + self.ease(spec, item)) for item in spec.items}
        return {name for name, odd in odds.items() if self.rng.random() < odd / (1 + odd)}

    def _judged(self, true: bool, invents: float) -> bool:
        return self.rng.random() < (1 - JUDGE_MISSES if true else invents)

    def _grade(self, user: User, place: int, noticed: set[str]) -> Grade:
        shelved, mode = self.library[place], Mode.NORMAL
        spec = shelved.spec
        credited = {i.id for i in spec.items if self._judged(i.id in noticed, JUDGE_INVENTS)}
        mistakes = [
            m
            for m in spec.misconceptions
            if self._judged(self.rng.random() < self.belief(m), JUDGE_FALSE_ALARM)
        ]
        facts = write_up(self.rng, shelved, mode, Reading(credited, mistakes))
        scores = score(spec, facts, mode, shelved.tags, hint=False)
        self.clock += timedelta(hours=3)
        attempt = Attempt(
            exercise=Exercise(learner=user, mode=mode, version_id=shelved.version_id),
            learner=user,
            mode=mode,
            snippet_id=shelved.snippet_id,
            answer=facts.answer.text,
            submitted_at=self.clock,
            status=Attempt.Status.GRADED,
            round=self.rounds[place],
        )
        return Grade(
            attempt=attempt,
            total=scores.total,
            tags=scores.tags,
            judge=EMBEDDED,
            formula_version=FORMULA_VERSION,
            seconds=0,
            facts=facts.as_data(),
            **scores.axes,
        )


class LearnsEdgeCases(Learner):
    name = "never mentions edge cases, then learns to"
    entry = "leaves-out-edge-cases"

    def __init__(self, library: Sequence[Shelved], seed: int) -> None:
        super().__init__(library, seed)
        self.learns_in = self.rng.choice([3, 4])

    def has_habit(self, window: int) -> bool:
        return window < self.learns_in

    def provokes(self, spec: SnippetSpec) -> bool:
        return any(item.kind is DepthKind.EDGE_CASE for item in spec.depth)

    def ease(self, spec: SnippetSpec, item: Item) -> float:
        if isinstance(item, DepthItem) and item.kind is DepthKind.EDGE_CASE:
            return -math.inf if self.has_habit(self.window) else KEY_POINT_EASE
        return super().ease(spec, item)


class Relapses(Learner):
    """Meets the misconception three times a window, as reviews and "Next" would see to."""

    name = "holds a misconception, drops it, relapses"
    MEETINGS, CONVICTION = 3, 0.9

    def __init__(self, library: Sequence[Shelved], seed: int) -> None:
        super().__init__(library, seed)
        listed = [m for shelved in library for m in shelved.spec.misconceptions]
        self.entry = belief_id(self.rng.choice(listed).text)

    def has_habit(self, window: int) -> bool:
        return window not in (3, 4)

    def provokes(self, spec: SnippetSpec) -> bool:
        return any(belief_id(m.text) == self.entry for m in spec.misconceptions)

    def belief(self, misconception: Misconception) -> float:
        if belief_id(misconception.text) != self.entry:
            return SLIP
        return self.CONVICTION if self.has_habit(self.window) else 0

    def sought(self) -> list[int]:
        places = [at for at, s in enumerate(self.library) if self.provokes(s.spec)]
        return self.rng.choices(places, k=self.MEETINGS)


class WeakInATag(Learner):
    """Meets the tag only by chance: in the bundled library, two or three times a window."""

    name = "is weak in one tag"
    WEAKNESS = 3.0

    def __init__(self, library: Sequence[Shelved], seed: int) -> None:
        super().__init__(library, seed)
        self.tag = self.rng.choice(sorted({t for s in library for t in s.spec.tags}))
        self.entry = f"weak-{self.tag}"

    def provokes(self, spec: SnippetSpec) -> bool:
        return self.tag in spec.tags

    def ease(self, spec: SnippetSpec, item: Item) -> float:
        return super().ease(spec, item) - self.WEAKNESS * (self.tag in (item.tags or spec.tags))


KINDS = (LearnsEdgeCases, Relapses, WeakInATag, Learner)


def store(grades: Sequence[Grade]) -> None:
    Exercise.objects.bulk_create(grade.attempt.exercise for grade in grades)
    Attempt.objects.bulk_create(grade.attempt for grade in grades)
    Grade.objects.bulk_create(grades)

"""The report's shape, as it is stored and as the API gives it."""

from datetime import date
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from analytics.trends import Trend
from grading.scoring import AXES
from ledger.transitions import Status


class Block(BaseModel):
    summary: str  # by code, with the figures
    comment: str = ""  # by the model, without any
    too_little_data: bool = False


class Item(BaseModel):
    id: str
    title: str
    text: str = ""


class Example(BaseModel):
    attempt: int
    quote: str
    note: str


class OverallLevel(BaseModel):
    level: str
    mean: int
    attempts: int
    # PostgreSQL does not keep the order of JSON keys.
    axes: Annotated[dict[str, int], AfterValidator(lambda axes: {a: axes[a] for a in AXES})]
    trajectory: Trend
    verdict: str
    forecast: str
    outlook: str = ""  # the model's words on the forecast


class Severity(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class Course(StrEnum):
    """Where a weakness is going."""

    NEW = "new"
    BACK = "back again"
    EASING = "easing"
    UNCHANGED = "unchanged"
    WORSENING = "worsening"
    UNKNOWN = "no trend yet"
    UNSURE = "not a sure habit"


class Strength(Item):
    figure: str
    examples: list[Example] = []


class Weakness(Item):
    figure: str
    severity: Severity
    trend: Course


class Strengths(Block):
    items: list[Strength] = []


class Weaknesses(Block):
    items: list[Weakness] = []


class Slice(BaseModel):
    id: str
    title: str
    attempts: int
    mean: int
    trend: Trend


class Breakdown(Block):
    items: list[Slice] = []


class Stretch(BaseModel):
    """Some attempts in a row."""

    ended: date
    attempts: int
    mean: int
    new_judge: bool


class TurningPoint(BaseModel):
    stretch: int  # the index of the first stretch after it
    attempt: int
    day: date
    before: int
    after: int
    text: str


class TimeDynamics(Block):
    trend: Trend
    stretches: list[Stretch] = []
    turning_points: list[TurningPoint] = []

    @property
    def attempts(self) -> int:
        return sum(stretch.attempts for stretch in self.stretches)


class ErrorPattern(Item):
    area: str
    status: Status
    count: int
    of: int
    examples: list[Example]
    attempts: list[int]  # the latest of those counted


class ErrorPatterns(Block):
    items: list[ErrorPattern] = []


class Change(BaseModel):
    title: str
    before: int
    after: int


class LedgerChange(BaseModel):
    id: str
    title: str
    change: Literal["new", "back", "decaying", "archived", "resolved"]


class ProgressComparison(Block):
    better: list[Change] = []
    worse: list[Change] = []
    ledger: list[LedgerChange] = []


class Recommendation(Item):
    priority: int  # 1 comes first
    impact: str


class Recommendations(Block):
    items: list[Recommendation] = []


class Task(Item):
    """A filter for an exercise. A blank part matches anything."""

    tag: str = ""
    kind: str = ""
    language: str = ""
    difficulty: str = ""


class RecommendedTasks(Block):
    items: list[Task] = []


class Report(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True
    )

    overall_level: OverallLevel
    strengths: Strengths
    weaknesses: Weaknesses
    language_analysis: Breakdown
    difficulty_analysis: Breakdown
    tag_analysis: Breakdown
    time_dynamics: TimeDynamics
    error_patterns: ErrorPatterns
    progress_comparison: ProgressComparison
    recommendations: Recommendations
    recommended_tasks: RecommendedTasks

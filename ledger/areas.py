"""The closed list of places where a pattern can lie: a tag, a depth kind or an axis."""

from dataclasses import dataclass, field
from enum import StrEnum

from trainer.modes import DepthKind


class AreaType(StrEnum):
    TAG = "tag"
    DEPTH = "depth"
    AXIS = "axis"


@dataclass(frozen=True)
class Area:
    type: AreaType
    name: str  # a tag's slug, a depth kind or an axis
    label: str = field(default="", compare=False)

    def __str__(self) -> str:
        return f"{self.type}:{self.name}"


def axis_area(axis: str) -> Area:
    return Area(AreaType.AXIS, axis, axis.capitalize())


def depth_area(kind: DepthKind) -> Area:
    return Area(AreaType.DEPTH, kind.value, kind.label.capitalize())

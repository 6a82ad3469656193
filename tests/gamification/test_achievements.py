"""Each achievement has a history that unlocks it and one that just misses."""

import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from gamification.achievements import Category, Rarity, Record, percentile
from gamification.catalogue import ACHIEVEMENTS
from gamification.streaks import Days
from gamification.tally import Deed, Tally, marks_of
from gamification.tiers import TIERS
from grading.scoring import AXES
from trainer.difficulty import Difficulty
from trainer.modes import DepthKind, Mode

PLAIN = Deed(
    attempt_id=1,
    submitted_at=datetime(2026, 1, 1, tzinfo=UTC),
    mode=Mode.NORMAL,
    snippet_id=1,
    round=1,
    language="python",
    difficulty=Difficulty.EASY,
    total=50,
    axes=dict.fromkeys(AXES, 50),
    tags={},
    depth_kinds=[],
    bug_found="",
    reading_seconds=300,
)
SATURDAY = date(2026, 1, 3).toordinal()
WEEKENDS = [7 * week + day for week in range(4) for day in (0, 1)]
HARDCORE, HARD, MEDIUM = Mode.HARDCORE, Difficulty.HARD, Difficulty.MEDIUM


def record(rounds=(), days=(), rank=0):
    tally = Tally({})
    for deeds in rounds:
        tally.replace({}, marks_of(deeds))
    return Record(tally, Days(SATURDAY + day for day in days), rank)


def rounds(count=1, **changes):
    return [[replace(PLAIN, **changes)]] * count


def varying(field, values):
    return [[replace(PLAIN, **{field: value})] for value in values]


def revised(*totals, **changes):
    return [[replace(PLAIN, total=total, **changes) for total in totals]]


def one_short(history, *near):
    """The history, and the same with its last round swapped for those that nearly count."""
    return record(history), record(history[:-1] + [deeds for group in near for deeds in group])


def on_axis(axis, count):
    full, almost = (PLAIN.axes | {axis: points} for points in (100, 99))
    return one_short(rounds(count, axes=full), rounds(axes=almost))


def scoring(total, count=1, **where):
    elsewhere = [rounds(total=100, **(where | {name: getattr(PLAIN, name)})) for name in where]
    history = rounds(count, total=total, **where)
    return one_short(history, rounds(total=total - 1, **where), *elsewhere)


def streak(length):
    return record(days=range(length)), record(days=[*range(length - 1), length])


CASES = {
    "first-read": one_short(rounds(), rounds(total=0)),
    **{f"reads-{n}": one_short(rounds(n), rounds(total=0)) for n in (10, 50, 150, 500, 1024)},
    **{f"snippets-{n}": one_short(varying("snippet_id", range(n)), rounds()) for n in (25, 100)},
    **{f"reviews-{n}": one_short(rounds(n, round=2), rounds()) for n in (10, 100)},
    **{f"score-{total}": scoring(total) for total in (70, 90, 100)},
    "steady-80": scoring(80, 25),
    "steady-90": scoring(90, 100),
    "steady-100": scoring(100, 10),
    "medium-80": scoring(80, difficulty=MEDIUM),
    "hard-80": scoring(80, difficulty=HARD),
    "hardcore-90": scoring(90, mode=HARDCORE),
    "hardcore-hard-100": scoring(100, mode=HARDCORE, difficulty=HARD),
    **{f"streak-{n}": streak(n) for n in (2, 3, 7, 14, 30, 100, 365)},
    "days-50": (record(days=range(0, 100, 2)), record(days=range(49))),
    "weekends-4": (record(days=WEEKENDS), record(days=[*WEEKENDS[1:], 2])),
    "comeback": (record(days=[0, 8]), record(days=[0, 7])),
    **{f"accuracy-{n}": on_axis("accuracy", n) for n in (10, 100)},
    **{f"completeness-{n}": on_axis("completeness", n) for n in (5, 50)},
    **{f"depth-{n}": on_axis("depth", n) for n in (1, 25)},
    **{f"clarity-{n}": on_axis("clarity", n) for n in (5, 50)},
    "complexity-25": one_short(
        rounds(25, depth_kinds=["complexity"]), rounds(depth_kinds=["edge_case"])
    ),
    "edge-cases-50": one_short(
        rounds(25, depth_kinds=["edge_case"] * 2), rounds(depth_kinds=["edge_case", "pattern"])
    ),
    "polyglot": one_short(varying("language", ["python", "go", "sql", "c", "rust"]), rounds()),
    "tag-master": one_short(rounds(5, tags={"loops": 85}), rounds(tags={"loops": 84})),
    "top-one-percent": (record(rank=percentile(99, 100)), record(rank=percentile(98, 100))),
    "first-bug": one_short(rounds(bug_found="obvious"), rounds()),
    "subtle-bugs": one_short(rounds(5, bug_found="subtle"), rounds(bug_found="obvious")),
    "refactored": one_short(revised(40, 50, 65), revised(41, 65), revised(0, 65)),
    "sight-reader": one_short(
        rounds(total=80, reading_seconds=90),
        rounds(total=80, reading_seconds=91),
        rounds(total=79, reading_seconds=90),
        rounds(total=80, reading_seconds=None),
        revised(60, 80, reading_seconds=5),
    ),
    "every-angle": one_short(varying("depth_kinds", [[kind] for kind in DepthKind])),
    "full-stack": one_short(varying("tags", [{f"tag-{n}": 20} for n in range(15)])),
    "dual-boot": one_short(varying("mode", Mode), rounds(mode=HARDCORE, total=0)),
}


@pytest.mark.parametrize("key", ACHIEVEMENTS)
def test_it_unlocks(key):
    assert ACHIEVEMENTS[key].is_met(CASES[key][0])


@pytest.mark.parametrize("key", ACHIEVEMENTS)
def test_it_just_misses(key):
    assert not ACHIEVEMENTS[key].is_met(CASES[key][1])


def test_tag_master_needs_five_attempts_in_one_mode():
    split = rounds(4, tags={"loops": 100}) + rounds(4, tags={"loops": 100}, mode=HARDCORE)
    assert not ACHIEVEMENTS["tag-master"].is_met(record(split))


def test_a_round_counts_once_at_its_best():
    tally = record(revised(30, 90, 60)).tally
    assert (tally.count("total"), tally.highest("total")) == (1, 90)


def test_there_are_fifty_in_five_categories_and_five_rarities():
    every = ACHIEVEMENTS.values()
    assert Counter(a.category for a in every) == dict.fromkeys(Category, 10)
    assert sorted({a.xp for a in every}) == list(Rarity) == [10, 25, 50, 100, 250]
    assert len({a.name for a in every}) == 50


def test_each_achievement_and_tier_has_its_own_icon():
    drawn = re.findall(r'<symbol id="(.+?)"', Path(finders.find("rewards.svg")).read_text())
    assert sorted(drawn) == sorted(
        [a.icon for a in ACHIEVEMENTS.values()] + [t.slug for t in TIERS]
    )

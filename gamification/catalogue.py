"""The achievements. Keys are stored, so they never change; icons name symbols in rewards.svg."""

from collections.abc import Callable

from gamification.achievements import Achievement, Category, Rarity, Record
from gamification.tally import QUICK_SECONDS
from trainer.modes import DepthKind, Mode
from trainer.rubric import BugKind

TAG_MASTER_ATTEMPTS = 5
LONG_BREAK = 7  # days; no bar fills towards it, since staying away is nothing to aim for

Measure = Callable[[Record], int]


def _count(group: str, value: object = None) -> Measure:
    return lambda record: record.tally.count(group, value)


def _distinct(group: str) -> Measure:
    return lambda record: record.tally.distinct(group)


def _highest(group: str) -> Measure:
    return lambda record: record.tally.highest(group)


def _at_least(group: str, floor: int) -> Measure:
    return lambda record: record.tally.at_least(group, floor)


def _streak(record: Record) -> int:
    return record.days.best_streak


# Key, name, description; rarity, icon, measure, goal.
# fmt: off
_TABLE: dict[Category, list[tuple[str, str, str, Rarity, str, Measure, int]]] = {
    Category.ATTEMPTS: [
        ("first-read", "Hello, World", "Explain your first snippet.",
         Rarity.COMMON, "prompt", _count("total"), 1),
        ("reads-10", "Warmed Up", "Give 10 explanations.",
         Rarity.COMMON, "cup", _count("total"), 10),
        ("reads-50", "Bookworm", "Give 50 explanations.",
         Rarity.UNCOMMON, "book", _count("total"), 50),
        ("reads-150", "Well Read", "Give 150 explanations.",
         Rarity.RARE, "glasses", _count("total"), 150),
        ("reads-500", "Librarian", "Give 500 explanations.",
         Rarity.EPIC, "shelf", _count("total"), 500),
        ("reads-1024", "Two to the Tenth", "Give 1,024 explanations.",
         Rarity.LEGENDARY, "chip", _count("total"), 1024),
        ("snippets-25", "Open Shelves", "Explain 25 different snippets.",
         Rarity.UNCOMMON, "pages", _distinct("snippet"), 25),
        ("snippets-100", "Cover to Cover", "Explain 100 different snippets.",
         Rarity.EPIC, "bookmark", _distinct("snippet"), 100),
        ("reviews-10", "Cache Hit", "Answer 10 reviews.",
         Rarity.COMMON, "cycle", _count("visit", "review"), 10),
        ("reviews-100", "Long-Term Support", "Answer 100 reviews.",
         Rarity.RARE, "hourglass", _count("visit", "review"), 100),
    ],
    Category.SCORES: [
        ("score-70", "It Compiles", "Score 70 or more.",
         Rarity.COMMON, "check", _highest("total"), 70),
        ("score-90", "Clean Build", "Score 90 or more.",
         Rarity.UNCOMMON, "sparkle", _highest("total"), 90),
        ("score-100", "Lossless", "Score 100.",
         Rarity.RARE, "gem", _highest("total"), 100),
        ("steady-80", "Stable Release", "Score 80 or more 25 times.",
         Rarity.RARE, "box", _at_least("total", 80), 25),
        ("steady-90", "High Availability", "Score 90 or more 100 times.",
         Rarity.EPIC, "server", _at_least("total", 90), 100),
        ("steady-100", "Bit for Bit", "Score 100 ten times.",
         Rarity.EPIC, "bits", _at_least("total", 100), 10),
        ("medium-80", "Middleware", "Score 80 or more on a Medium snippet.",
         Rarity.COMMON, "steps", _highest("total medium"), 80),
        ("hard-80", "Summit", "Score 80 or more on a Hard snippet.",
         Rarity.UNCOMMON, "mountain", _highest("total hard"), 80),
        ("hardcore-90", "Bare Metal", "Score 90 or more in Hardcore.",
         Rarity.RARE, "anvil", _highest("total hardcore"), 90),
        ("hardcore-hard-100", "Ring Zero", "Score 100 on a Hard snippet in Hardcore.",
         Rarity.LEGENDARY, "crown", _highest("total hardcore hard"), 100),
    ],
    Category.STREAKS: [
        ("streak-2", "Second Iteration", "Practise two days in a row.",
         Rarity.COMMON, "sprout", _streak, 2),
        ("streak-3", "Rule of Three", "Practise three days in a row.",
         Rarity.COMMON, "flame", _streak, 3),
        ("streak-7", "Nightly Build", "Practise seven days in a row.",
         Rarity.UNCOMMON, "moon", _streak, 7),
        ("streak-14", "Full Sprint", "Practise 14 days in a row.",
         Rarity.RARE, "flag", _streak, 14),
        ("streak-30", "Uptime", "Practise 30 days in a row.",
         Rarity.EPIC, "pulse", _streak, 30),
        ("streak-100", "Daemon", "Practise 100 days in a row.",
         Rarity.LEGENDARY, "ghost", _streak, 100),
        ("streak-365", "Infinite Loop", "Practise 365 days in a row.",
         Rarity.LEGENDARY, "infinity", _streak, 365),
        ("days-50", "Commit History", "Practise on 50 different days.",
         Rarity.RARE, "calendar", lambda record: len(record.days), 50),
        ("weekends-4", "Side Project", "Practise on both days of four weekends.",
         Rarity.UNCOMMON, "sun", lambda record: record.days.full_weekends, 4),
        ("comeback", "Warm Restart", "Come back after seven or more days away.",
         Rarity.COMMON, "power", lambda record: record.days.longest_break >= LONG_BREAK, 1),
    ],
    Category.AXIS_MASTERY: [
        ("accuracy-10", "No False Positives", "Get 100 for accuracy 10 times.",
         Rarity.COMMON, "target", _count("accuracy", 100), 10),
        ("accuracy-100", "Source of Truth", "Get 100 for accuracy 100 times.",
         Rarity.RARE, "scales", _count("accuracy", 100), 100),
        ("completeness-5", "Full Coverage", "Get 100 for completeness 5 times.",
         Rarity.UNCOMMON, "umbrella", _count("completeness", 100), 5),
        ("completeness-50", "Exhaustive Match", "Get 100 for completeness 50 times.",
         Rarity.EPIC, "checklist", _count("completeness", 100), 50),
        ("depth-1", "Deep Copy", "Get 100 for depth.",
         Rarity.UNCOMMON, "anchor", _highest("depth"), 100),
        ("depth-25", "Depth-First", "Get 100 for depth 25 times.",
         Rarity.EPIC, "tree", _count("depth", 100), 25),
        ("clarity-5", "Plain Text", "Get 100 for clarity 5 times.",
         Rarity.UNCOMMON, "speech", _count("clarity", 100), 5),
        ("clarity-50", "Self-Documenting", "Get 100 for clarity 50 times.",
         Rarity.EPIC, "pen", _count("clarity", 100), 50),
        ("complexity-25", "Big O", "Make 25 points about complexity.",
         Rarity.RARE, "curve", _count("kind", DepthKind.COMPLEXITY), 25),
        ("edge-cases-50", "Boundary Rider", "Point out 50 edge cases.",
         Rarity.RARE, "corners", _count("kind", DepthKind.EDGE_CASE), 50),
    ],
    Category.SPECIAL: [
        ("polyglot", "Polyglot", "Explain code in five languages.",
         Rarity.RARE, "globe", _distinct("language"), 5),
        ("tag-master", "Tag Master",
         "Reach a mean of 85 on one tag, over five or more attempts in a mode.",
         Rarity.EPIC, "tag", lambda record: record.tally.best_tag_mean(TAG_MASTER_ATTEMPTS), 85),
        ("top-one-percent", "Top One Percent",
         "Have more XP in a mode than 99% of at least 100 ranked learners.",
         Rarity.LEGENDARY, "trophy", lambda record: record.percentile, 99),
        ("first-bug", "First Moth", "Spot a planted bug.",
         Rarity.UNCOMMON, "bug", _count("bug"), 1),
        ("subtle-bugs", "Heisenbug Hunter", "Spot a subtle planted bug five times.",
         Rarity.EPIC, "lens", _count("bug", BugKind.SUBTLE), 5),
        ("refactored", "Refactored", "Raise a score by 25 or more by revising.",
         Rarity.COMMON, "wrench", _highest("gain"), 25),
        ("sight-reader", "Sight-Reader",
         f"Score 80 or more on a first try, within {QUICK_SECONDS} seconds.",
         Rarity.RARE, "bolt", _highest("total quick"), 80),
        ("every-angle", "Every Angle", "Make a point of each of the eight kinds of depth.",
         Rarity.RARE, "compass", _distinct("kind"), len(DepthKind)),
        ("full-stack", "Full Stack", "Explain snippets with 15 different tags.",
         Rarity.UNCOMMON, "layers", _distinct("tag"), 15),
        ("dual-boot", "Dual Boot", "Score in both Normal and Hardcore.",
         Rarity.COMMON, "switch", _distinct("mode"), len(Mode)),
    ],
}
# fmt: on

ACHIEVEMENTS = {
    key: Achievement(key, name, description, category, rarity, icon, measure, goal)
    for category, rows in _TABLE.items()
    for key, name, description, rarity, icon, measure, goal in rows
}
TOP_ONE_PERCENT = ACHIEVEMENTS["top-one-percent"]

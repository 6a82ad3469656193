"""Agreement with people: SelfCode's experts rated how closely two sentences about a line match."""

import csv
from collections import defaultdict
from pathlib import Path

from scipy.stats import spearmanr
from sklearn.metrics import cohen_kappa_score

from benchmarks.harness import report
from grading.judge import Judge
from grading.pipeline import grade
from trainer.rubric import Rubric

SPEARMAN, KAPPA = 0.62, 0.40
CONVEYED_FROM = 4


def measure(judge: Judge, path: Path) -> None:
    """A line's expert sentences are its key points, with no paraphrases."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))[1:]
    points = defaultdict(dict)
    for line, _, expert, _ in rows:
        points[line].setdefault(expert, f"point-{len(points[line])}")
    facts = {}
    for line, answer in dict.fromkeys((line, answer) for line, answer, _, _ in rows):
        key_points = [{"id": name, "text": text} for text, name in points[line].items()]
        rubric = Rubric.model_validate({"language": "java", "code": line, "key_points": key_points})
        items = grade(judge, rubric, answer).facts.axes.items
        facts |= {(line, answer, item.id): item for item in items}
    found = [facts[line, answer, points[line][expert]] for line, answer, expert, _ in rows]
    ratings = [int(row[3]) for row in rows]
    spearman = spearmanr([item.probability or 0 for item in found], ratings).statistic
    kappa = cohen_kappa_score([i.conveyed for i in found], [r >= CONVEYED_FROM for r in ratings])
    report(
        f"SelfCode, {len(rows)} pairs: Spearman",
        f"{spearman:.3f}",
        f"{SPEARMAN}",
        spearman >= SPEARMAN,
    )
    report("SelfCode: kappa", f"{kappa:.3f}", f"{KAPPA}", kappa >= KAPPA)

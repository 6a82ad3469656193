"""python -m benchmarks.judge [PART...] [--baseline-python PYTHON] [--selfcode CSV]"""

import argparse
from pathlib import Path

from benchmarks.harness import scratch_site

PARTS = ("speed", "junk", "pleas", "punctuation", "references", "selfcode")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--baseline-python", help="a Python that has torch and transformers")
    parser.add_argument("--selfcode", type=Path, help="SelfCode's pairs, as CSV")
    options = parser.parse_args()
    scratch_site()
    from benchmarks.judge import robustness, selfcode, speed
    from calibration.labelled import bundled_cases
    from grading.embedded.loading import embedded_judge

    judge, cases = embedded_judge(), bundled_cases("test")
    parts = {
        "speed": lambda: speed.measure(judge, cases, options.baseline_python),
        "junk": lambda: robustness.junk(judge, cases),
        "pleas": lambda: robustness.pleas(judge, cases),
        "punctuation": lambda: robustness.punctuation(judge, cases),
        "references": lambda: robustness.references(judge),
        "selfcode": lambda: options.selfcode and selfcode.measure(judge, options.selfcode),
    }
    for name in options.parts or PARTS:
        parts[name]()


main()

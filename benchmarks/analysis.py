"""The analysis: how fast it is, and whether it finds habits that were planted.

Run both parts, or name one: `python -m benchmarks.analysis [speed] [habits]`.
"""

import sys

from benchmarks.harness import scratch_site


def main() -> None:
    scratch_site()
    from benchmarks import analysis_habits, analysis_speed

    parts = {"speed": analysis_speed.measure, "habits": analysis_habits.measure}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()

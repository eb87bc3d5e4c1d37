"""The Python API on warm services: `warm.py SLIDE CLASSIFIER OUT [SMALLER]`. Prints JSON.

A SMALLER slide is timed before and after, and warms the services in place of SLIDE.
"""

import json
import sys
import time
from pathlib import Path

from exine import Analyzer


def main(slide: str, classifier: str, out: str, smaller: str = "") -> None:
    with Analyzer(classifier=classifier) as analyzer:

        def timed(path: str) -> tuple:
            started = time.perf_counter()
            return analyzer.analyze(path), time.perf_counter() - started

        timed(smaller or slide)
        around = timed(smaller)[1] if smaller else 0
        result, seconds = timed(slide)
        around += timed(smaller)[1] if smaller else 0
    started = time.perf_counter()
    result.save(Path(out, Path(slide).name))
    saving = time.perf_counter() - started
    print(
        json.dumps(
            {"seconds": seconds, "saving": saving, "smaller": around / 2, "total": result.total}
        )
    )


if __name__ == "__main__":
    main(*sys.argv[1:])

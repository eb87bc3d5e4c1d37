"""The Python API on warm services: `warm.py SLIDE CLASSIFIER OUT [REPEATS]`. Prints JSON."""

import json
import sys
from pathlib import Path

from benchmarks.measuring import REPEATS, warm_seconds
from exine import Analyzer


def main(slide: str, classifier: str, out: str, repeats: str = str(REPEATS)) -> None:
    with Analyzer(classifier=classifier) as analyzer:
        latest = {}
        seconds = warm_seconds(lambda: latest.update(result=analyzer.analyze(slide)), int(repeats))
    result = latest["result"]
    saving = warm_seconds(lambda: result.save(Path(out, Path(slide).name)), 1)
    print(json.dumps({"seconds": seconds, "saving": saving, "provenance": result.provenance}))


if __name__ == "__main__":
    main(*sys.argv[1:])

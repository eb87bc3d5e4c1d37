"""Score `starter` as served, with no flags: `python -m benchmarks.accuracy DATA`."""

import argparse
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np

from benchmarks.composites import polen_on_cedar
from exine import Analyzer
from exine_trainer.labelled import read_splits
from exine_trainer.scoring import score_detections


def labelled_sets(data: Path, test: bool) -> Iterator[tuple[str, Iterable]]:
    """Each set's name, and its slides with their true boxes."""
    split = "test" if test else "validation"
    (maize,) = read_splits(data / "maize", split)
    yield f"maize, {split}", [(image.pixels, image.boxes) for image in maize]
    for pair in sorted(data.glob("pairs/test-*" if test else "pairs/train-*")):
        grains = json.loads((pair / "truth.json").read_text())["grains"]
        truth = np.array([grain["box"] for grain in grains])
        yield f"pairs/{pair.name} (simulated)", [(pair / "optical.jpg", truth)]
    composed = polen_on_cedar(data, test)
    yield "polen23e on cedar glass (composed)", ((slide.pixels, slide.boxes) for slide in composed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data sets")
    parser.add_argument(
        "--test", action="store_true", help="score the test splits; never tune here"
    )
    parser.add_argument("--pictures", type=Path, help="where to put the unlabelled sets' pictures")
    arguments = parser.parse_args()

    print("| Set | Grains | mAP50 | Precision | Recall | F1 | Count error |\n" + "|---" * 7 + "|")
    with Analyzer() as analyzer:
        for name, slides in labelled_sets(arguments.data, arguments.test):
            found, truths = [], []
            for slide, truth in slides:
                result = analyzer.analyze(slide)
                found.append(result.detections)
                truths.append(truth)
            s = score_detections(found, truths)
            print(
                f"| {name} | {sum(map(len, truths))} | {s.average_precision:.3f} "
                f"| {s.precision:.3f} | {s.recall:.3f} | {s.f1:.3f} | {s.count_error:+.1%} |"
            )
        print()
        for pattern in ("cedar-fields/*.jpg", "maize/photos/*", "slide-formats/cmu-*.svs"):
            results = {
                path: analyzer.analyze(path) for path in sorted(arguments.data.glob(pattern))
            }
            print(f"{pattern}: {[result.total for result in results.values()]} grains")
            for path, result in results.items() if arguments.pictures else ():
                arguments.pictures.mkdir(parents=True, exist_ok=True)
                cv2.imwrite(arguments.pictures / f"{path.stem}.jpg", result.picture()[..., ::-1])


if __name__ == "__main__":
    main()

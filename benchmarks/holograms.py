"""Focus, register and count the simulated `pairs`: `python -m benchmarks.holograms DATA`."""

import argparse
import itertools
import json
import os
import shutil
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.teaching import exine, train
from exine import Analyzer
from exine.boxes import centres, moved_boxes
from exine.cli.simulate import write_instrument
from exine.errors import InputError
from exine.geojson import box_feature
from exine.holography.remote import Alignment
from exine.matching import match
from exine.synthetic.pair import INSTRUMENT
from exine_registration.similarity import moved
from exine_trainer.scoring import score_detections

_SIZE, _OPTICAL_SIZE = (1920, 1080), (8000, 4400)
_REAL_FOCUS_UM = {"usaf": 1065, "rbc": 311, "cheek": 220}


def hologram_truth(truth: dict):
    """The boxes and species of the grains whose centre is on the sensor."""
    back = Alignment(np.array(truth["hologram_to_optical"]), 0, 0).optical_to_hologram_edges
    boxes = moved_boxes(np.array([grain["box"] for grain in truth["grains"]]), back)
    seen = ((centres(boxes) > 0) & (centres(boxes) < _SIZE)).all(1)
    return boxes[seen].clip(0, _SIZE * 2), np.array([g["species"] for g in truth["grains"]])[seen]


def rms_over_overlap(matrix, true_matrix) -> float:
    grid = np.mgrid[0 : _SIZE[0] : 20, 0 : _SIZE[1] : 20].reshape(2, -1).T
    landed = moved(grid, true_matrix)
    shared = ((landed >= 0) & (landed < _OPTICAL_SIZE)).all(1)
    return np.sqrt(np.square(moved(grid, matrix) - landed)[shared].sum(1).mean())


def count(analyzer: Analyzer, pairs: dict) -> None:
    print("| Pair | Focus error | F1 | mAP50 | Count error | Named right |\n" + "|---" * 6 + "|")
    for folder, truth in pairs.items():
        result = analyzer.analyze(folder / "hologram.png", instrument=INSTRUMENT)
        boxes, species = hologram_truth(truth)
        scores, matched = (
            score_detections([result.detections], [boxes]),
            match(result.detections, boxes),
        )
        focus = result.provenance["distance_um"] / truth["hologram"]["distance_um"] - 1
        named = (result.species == species[matched])[matched >= 0].mean()
        print(
            f"| {folder.name} | {focus:+.1%} | {scores.f1:.3f} | {scores.average_precision:.3f} "
            f"| {scores.count_error:+.1%} | {named:.1%} |"
        )


def register(pairs: dict, crossed: bool) -> None:
    print("\n| Pair | Matches | RMS error, optical px | Seconds, cold |\n" + "|---" * 4 + "|")
    for folder, truth in pairs.items():
        started = time.perf_counter()
        with Analyzer() as analyzer:
            pair = analyzer.register(folder / "optical.jpg", folder / "hologram.png", INSTRUMENT)
        found, seconds = pair.alignment, time.perf_counter() - started
        error = rms_over_overlap(found.hologram_to_optical, np.array(truth["hologram_to_optical"]))
        print(f"| {folder.name} | {found.matches} | {error:.2f} | {seconds:.1f} |", flush=True)
    refused, others = 0, list(itertools.permutations(pairs, 2)) if crossed else []
    with Analyzer() as analyzer:
        for one, other in others:
            try:
                analyzer.register(one / "optical.jpg", other / "hologram.png", INSTRUMENT)
            except InputError as error:
                refused += "different slides" in str(error)
    print(f"\nRefused {refused} of {len(others)} pairs of different slides")


def taught(pairs: dict, work: Path, minutes: float) -> dict:
    """Train through `exine transfer` on the training pairs, with their truth as optical labels."""
    for folder, truth in pairs.items():
        if folder.name.startswith("train"):
            features = [box_feature(g["box"], g["species"]) for g in truth["grains"]]
            copy = shutil.copytree(
                folder, work / "pairs" / folder.name, copy_function=shutil.copyfile
            )
            copy.chmod(0o755)
            (copy / "optical.geojson").write_text(json.dumps(features))
    write_instrument(work / "i.toml")
    exine("transfer", work / "pairs", "--instrument", work / "i.toml", "--out", work / "set")
    return {
        kind: train(kind, work / "set", f"own-{kind}", minutes)[1]
        for kind in ("detector", "classifier")
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data sets")
    parser.add_argument("--test", action="store_true", help="add the test pairs; never tune here")
    parser.add_argument("--teach", type=float, metavar="MINUTES", help="train both models first")
    parser.add_argument("--register", action="store_true", help="with --test, other slides' too")
    arguments = parser.parse_args()
    folders = sorted(arguments.data.glob("pairs/*/" if arguments.test else "pairs/train-*"))
    pairs = {folder: json.loads((folder / "truth.json").read_text()) for folder in folders}
    with ExitStack() as stack:
        os.environ["EXINE_HOME"] = work = stack.enter_context(tempfile.TemporaryDirectory())
        models = taught(pairs, Path(work), arguments.teach) if arguments.teach else {}
        analyzer = stack.enter_context(Analyzer(**models))
        count(analyzer, pairs)
        for name, distance_um in _REAL_FOCUS_UM.items():
            folder = arguments.data / "holograms" / name
            real = {
                "pixel_um": 1.12,
                "distance_um": (100, 2000),
                "background": folder / "background.tif",
            }
            done = analyzer.reconstruct(folder / "hologram.tif", replace(INSTRUMENT, **real))
            print(f"{name} (real): {done.distance_um:.0f} µm, against {distance_um} {done.doubt}")
    if arguments.register:
        register(pairs, crossed=arguments.test)


if __name__ == "__main__":
    main()

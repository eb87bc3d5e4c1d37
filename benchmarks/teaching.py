"""Train with the real commands, and score: `python -m benchmarks.teaching DATA SET`."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
import yaml
from scipy.stats import bootstrap

from exine_trainer.evaluation.figures import species_figures

_FOLDS = 5
_SHOWN = ("map50", "f1", "count_error", "accuracy", "map50_by_class", "map50_by_class_named")


def exine(*arguments) -> str:
    command = [sys.executable, "-m", "exine", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def train(kind: str, data: Path, name: str, minutes: float, *options) -> list[str]:
    """Gives the options that name the new model."""
    started = time.perf_counter()
    log = exine("train", kind, data, "--name", name, "--minutes", minutes, *options)
    print(log, file=sys.stderr)
    print(f"{name}: {time.perf_counter() - started:.0f} s of {minutes:g} minutes", flush=True)
    return [f"--{kind}", name]


def forty_fields(source: Path, work: Path) -> Path:
    images = sorted((source / "images/train").iterdir())
    for part in ("images", "labels"):
        (work / part).mkdir(parents=True)
    names = yaml.safe_load((source / "data.yaml").read_bytes())["names"]
    (work / "data.yaml").write_text(yaml.safe_dump({"names": names}))
    for image in np.random.default_rng(0).choice(images, 40, replace=False):
        shutil.copy(image, work / "images")
        shutil.copy(source / f"labels/train/{image.stem}.txt", work / "labels")
    return work


def boxed(name: str, source: Path, work: Path, split: str, minutes: list[float]) -> None:
    data = forty_fields(source, work / name) if name == "forty" else source
    models = train("detector", data, f"{name}-finder", minutes[0]) if minutes[0] else []
    models += train("classifier", data, f"{name}-namer", minutes[1], *models) if minutes[1] else []
    report = json.loads(exine("evaluate", source, *models, "--split", split, "--json"))
    print(split, {key: round(report[key], 4) for key in _SHOWN if key in report})
    print(report.get("ap50_by_class", ""), report.get("confusion", ""))


def folds(source: Path, work: Path, minutes: float) -> None:
    """Stratified by taxon, in the order of the file names. A duplicate counts once."""
    pairs = Counter()
    for fold in range(_FOLDS):
        root, seen = work / f"fold-{fold}", set()
        for taxon in sorted(source.glob("*/")):
            for position, file in enumerate(sorted(taxon.iterdir())):
                if (content := file.read_bytes()) not in seen:
                    seen.add(content)
                    folder = root / ("test" if position % _FOLDS == fold else "train") / taxon.name
                    folder.mkdir(parents=True, exist_ok=True)
                    shutil.copy(file, folder)
        model = train("classifier", root, f"fold-{fold}", minutes)
        report = json.loads(exine("evaluate", root, *model, "--json"))
        print(f"fold {fold}: weighted F1 {report['weighted_f1_nearest']:.4f}", flush=True)
        for true, answers in report["confusion_nearest"].items():
            pairs.update({(true, answer): count for answer, count in answers.items()})
    grains = [(true, answer, answer) for true, answer in pairs.elements()]

    def weighted_f1(chosen) -> float:
        return species_figures([grains[index] for index in chosen])["weighted_f1"]

    every = np.arange(len(grains))
    low, high = bootstrap([every], weighted_f1, n_resamples=2000, rng=0).confidence_interval
    print(f"{len(grains)} grains: weighted F1 {weighted_f1(every):.4f} ({low:.4f} to {high:.4f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data sets")
    parser.add_argument("set", choices=["forty", "blood-cells", "maize", "polen23e"])
    parser.add_argument("--test", action="store_true", help="score the test split; never tune here")
    parser.add_argument(
        "--minutes",
        type=float,
        nargs=2,
        default=[10, 10],
        help="for the detector and the classifier; 0 keeps starter, or leaves out the species",
    )
    parser.add_argument("--store", type=Path, help="keep the models here")
    arguments = parser.parse_args()
    if arguments.set == "polen23e" and not arguments.test:
        parser.error("every grain of polen23e is in a test fold, so it needs --test")
    source = arguments.data / ("blood-cells" if arguments.set == "forty" else arguments.set)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["EXINE_HOME"] = str(arguments.store or scratch)
        if arguments.set == "polen23e":
            folds(source, Path(scratch), arguments.minutes[1])
        else:
            split = "test" if arguments.test else "validation"
            boxed(arguments.set, source, Path(scratch), split, arguments.minutes)


if __name__ == "__main__":
    main()

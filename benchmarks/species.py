"""Teach species from composed reference slides, then name a mixed slide of unseen grains.

`python -m benchmarks.species DATA`. The grains are real (POLEN23E), and the slides are composed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from exine import Analyzer
from exine.matching import match
from exine.synthetic import debris
from exine.synthetic.slide import compose_slide, empty_glass
from exine_trainer.labelled import read_photo
from exine_trainer.starter.cutouts import cut_out

TAUGHT_GRAINS = 24
_TINTS = [(1, 0.88, 0.88), (0.88, 1, 0.88), (0.88, 0.88, 1), (1, 1, 0.82)]


def slide_of(rng, grains: dict, sizes: dict, count: int, width: int = 3600, height: int = 2600):
    def source(rng):
        name = rng.choice(list(grains))
        sprite = grains[name][rng.integers(len(grains[name]))]
        return name, sprite, sizes[name] * rng.uniform(0.85, 1.15)

    return compose_slide(
        rng, empty_glass(rng, width, height, width * height // 234_000), count, source
    )


def grains_of(rng, folder: Path) -> list:
    distinct = list({path.read_bytes(): path for path in sorted(folder.iterdir())}.values())
    return [cut_out(read_photo(path)) for path in rng.permutation(distinct)]


def as_jpeg(path: Path, pixels) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(path, pixels.astype(np.uint8)[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 92])
    return path


def trial(taxa: list[Path], seed: int, work: Path, tinted: bool) -> list[float]:
    """Seconds to train; the share named right; the shares of strangers and debris unknown."""
    rng = np.random.default_rng(seed)
    taxa = [taxa[index] for index in rng.permutation(len(taxa))]
    sizes = {folder.name: rng.uniform(85, 110) for folder in taxa}
    grains = {folder.name: grains_of(rng, folder) for folder in taxa}
    taught, name = list(grains)[:4], f"set-{seed}-{int(tinted)}"
    for species, tint in zip(taught, _TINTS, strict=True):
        for number in range(2):
            slide = slide_of(rng, {species: grains[species][:TAUGHT_GRAINS]}, sizes, 120)
            as_jpeg(work / name / species / f"{number}.jpg", slide.pixels * (tint if tinted else 1))
    started = time.perf_counter()
    command = ["train", "classifier", work / name, "--name", name, "--minutes", "8"]
    subprocess.run([sys.executable, "-m", "exine", *command], check=True, stdout=sys.stderr)
    seconds = time.perf_counter() - started

    mixed = slide_of(rng, {s: grains[s][TAUGHT_GRAINS:] for s in taught}, sizes, 300)
    strangers = slide_of(rng, {s: grains[s] for s in list(grains)[4:]}, sizes, 300)
    kinds = (debris.air_bubble, debris.droplet, debris.fibre, debris.dirt, debris.speck)
    dirty = slide_of(rng, {"": [kind(rng) for kind in kinds * 30]}, {"": 95}, 150)
    with Analyzer(classifier=name) as analyzer:
        result = analyzer.analyze(as_jpeg(work / "mixed.jpg", mixed.pixels))
        others = analyzer.analyze(as_jpeg(work / "strangers.jpg", strangers.pixels))
        dirt = analyzer.analyze(as_jpeg(work / "dirty.jpg", dirty.pixels), boxes=dirty.boxes)
    matched = match(result.detections, mixed.boxes)
    truth, found = np.array(mixed.species)[matched], matched >= 0
    return [
        seconds,
        (result.species == truth)[found].mean(),
        (result.species == "unknown")[found].mean(),
        *(r.counts["unknown"] / r.total for r in (others, dirt)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data sets")
    parser.add_argument("--test", action="store_true", help="use the taxa that nothing is tuned on")
    parser.add_argument("--sets", type=int, default=4, help="how many sets of four taxa")
    parser.add_argument("--tinted", action="store_true", help="tint each species' slides")
    arguments = parser.parse_args()
    taxa = sorted(arguments.data.glob("polen23e/*/"))[int(arguments.test) :: 2]
    taxa = [folder for folder in taxa if len(list(folder.iterdir())) > TAUGHT_GRAINS + 5]

    print("| Set | Seconds | Named right | Known as unknown | Strangers unknown | Debris unknown |")
    print("|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["EXINE_HOME"] = scratch
        for seed in range(arguments.sets):
            seconds, *shares = trial(taxa, seed, Path(scratch), arguments.tinted)
            print(
                f"| {seed} | {seconds:.0f} | {' | '.join(f'{s:.1%}' for s in shares)} |", flush=True
            )


if __name__ == "__main__":
    main()

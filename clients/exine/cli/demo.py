"""`exine demo`"""

import json
from argparse import Namespace
from collections import Counter
from pathlib import Path

import cv2

from exine.analyzer import Analyzer
from exine.cli.batch import run_batch
from exine.cli.simulate import write_instrument, write_pair
from exine.cli.terminal import table
from exine.files import write_atomically
from exine.pictures import write_picture
from exine.result import UNCLASSIFIED
from exine.synthetic.demo_species import demo_slide
from exine.synthetic.pair import INSTRUMENT, synthetic_pair

_BANNER = "SYNTHETIC SLIDE: invented species, not real pollen"


def run(arguments: Namespace) -> int:
    out, is_hologram = arguments.out, arguments.hologram
    (out / "input").mkdir(parents=True, exist_ok=True)
    with Analyzer(classifier=None if is_hologram else "demo") as analyzer:
        name, path, truth = (_hologram if is_hologram else _slide)(out / "input", arguments.seed)
        instrument = INSTRUMENT if is_hologram else None
        (row,) = run_batch(analyzer.batch(out, instrument=instrument, redo=True), {name: path})
    if row.status != "ok":
        return 1

    print()
    rows = [[name, count, truth[name]] for name, count in row.counts.items() if not is_hologram]
    table(
        [["species", "counted", "truth"], *rows, ["total", sum(row.counts.values()), truth.total()]]
    )
    print(f"\nOpen {out / name / 'report.html'} to see each grain.")
    print(f"Next, your own: exine analyze PATH --out results{' --instrument FILE' * is_hologram}")
    return 0


def _slide(folder: Path, seed: int) -> tuple[str, Path, Counter[str]]:
    print("Generating a SYNTHETIC slide of four invented species. It is not real pollen.")
    slide, path = (
        demo_slide(seed, width=6000, height=5600, grains=1000),
        folder / "synthetic-slide.jpg",
    )
    picture = cv2.copyMakeBorder(slide.pixels, 0, 130, 0, 0, cv2.BORDER_CONSTANT, value=[255] * 3)
    cv2.putText(picture, _BANNER, (40, len(picture) - 40), 0, 2.6, (0, 0, 0), 3, cv2.LINE_AA)
    write_picture(path, picture)
    truth, boxes = Counter(slide.species), slide.boxes.round(1).tolist()
    grains = [{"box": box, "species": name} for box, name in zip(boxes, slide.species, strict=True)]
    document = {"synthetic": True, "counts": truth, "grains": grains}
    write_atomically(folder / "truth.json", json.dumps(document).encode())
    return path.name, path, truth


def _hologram(folder: Path, seed: int) -> tuple[str, Path, Counter[str]]:
    print("Generating a SIMULATED hologram of invented species. It is not real pollen.")
    pair = synthetic_pair(seed, width=1280, height=960, grains=400)
    write_pair(pair, folder)
    write_instrument(folder / "instrument.toml")
    truth = Counter({UNCLASSIFIED: len(pair.truth()["hologram_grains"])})
    return "simulated-hologram.png", folder / "hologram.png", truth

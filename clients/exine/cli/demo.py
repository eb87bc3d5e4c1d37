"""`exine demo`"""

import json
from argparse import Namespace
from collections import Counter

import cv2

from exine.analyzer import Analyzer
from exine.cli.batch import analyze_all
from exine.cli.terminal import table
from exine.files import write_atomically
from exine.settings import Settings
from exine.synthetic.demo_species import demo_slide

_SLIDE_NAME = "synthetic-slide.jpg"
_BANNER = "SYNTHETIC SLIDE: invented species, not real pollen"


def run(arguments: Namespace) -> int:
    out = arguments.out
    inputs = out / "input"
    inputs.mkdir(parents=True, exist_ok=True)
    with Analyzer(classifier="demo") as analyzer:
        print("Generating a SYNTHETIC slide of four invented species. It is not real pollen.")
        slide = demo_slide(arguments.seed, width=6000, height=5600, grains=1000)
        picture = cv2.copyMakeBorder(
            slide.pixels, 0, 130, 0, 0, cv2.BORDER_CONSTANT, value=[255] * 3
        )
        cv2.putText(picture, _BANNER, (40, len(picture) - 40), 0, 2.6, (0, 0, 0), 3, cv2.LINE_AA)
        jpeg = cv2.imencode(".jpg", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))[1]
        write_atomically(inputs / _SLIDE_NAME, jpeg.tobytes())
        truth = Counter(slide.species)
        boxes = slide.boxes.round(1).tolist()
        grains = [
            {"box": box, "species": name} for box, name in zip(boxes, slide.species, strict=True)
        ]
        document = {"synthetic": True, "counts": truth, "grains": grains}
        write_atomically(inputs / "truth.json", json.dumps(document).encode())
        (row,) = analyze_all(analyzer, {_SLIDE_NAME: inputs / _SLIDE_NAME}, out, Settings())
    if row.status != "ok":
        return 1

    print()
    rows = [[name, count, truth[name]] for name, count in row.counts.items()]
    table(
        [["species", "counted", "truth"], *rows, ["total", sum(row.counts.values()), truth.total()]]
    )
    print(f"\nSee the boxes in {out / _SLIDE_NAME / 'overview.jpg'}")
    print("Next, your own slides: exine analyze PATH --out results")
    return 0

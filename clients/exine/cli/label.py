"""`exine label`"""

import tempfile
from argparse import Namespace
from functools import partial
from pathlib import Path

from exine.analyzer import Analyzer
from exine.cli.main import UsageError
from exine.cli.terminal import progress_bar, say, warn
from exine.datasets.dataset import ANY_GRAIN, Annotated, Dataset
from exine.datasets.labelling import contact_sheet, label_slides
from exine.datasets.writing import write_yolo
from exine.errors import InputError
from exine.inputs import find_inputs


def run(arguments: Namespace) -> int:
    out = arguments.out
    if out.exists() and any(out.iterdir()):
        raise UsageError(f"{out} is not empty, and may hold corrected labels; change --out")
    slides, _ = find_inputs(arguments.paths, out)
    if not slides:
        raise InputError(f"found no slides in {', '.join(map(str, arguments.paths))}")
    by_species = all("/" in name for name in slides)
    dataset = Dataset("YOLO", declared=[ANY_GRAIN])
    for name, path in slides.items():
        dataset.images.append(
            Annotated(path, species=name.partition("/")[0] if by_species else None)
        )
    with (
        Analyzer(detector=arguments.detector, server=arguments.server) as analyzer,
        progress_bar(len(slides), "finding the grains") as bar,
    ):
        analyze = partial(analyzer.analyze, mpp=arguments.mpp, grain_px=arguments.grain_px)
        aside = label_slides(dataset, analyze, bar.update)

    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=out.parent) as scratch:
        write_yolo(dataset, aside, Path(scratch, "dataset"), arguments.mpp)
        if aside:
            Path(scratch, "dataset/set-aside.jpg").write_bytes(contact_sheet(aside))
            dataset.notes.append(f"set aside {len(aside)} object(s); see {out / 'set-aside.jpg'}")
        Path(scratch, "dataset").replace(out)
    for line in dataset.notes + dataset.problems:
        warn(line)
    boxes = sum(len(image.labels) for image in dataset.images)
    say(f"Wrote {boxes} model-labelled boxes ({', '.join(dataset.classes)}) to {out}, as YOLO.")
    return int(bool(dataset.problems))

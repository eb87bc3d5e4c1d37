"""`exine label`"""

from argparse import Namespace
from functools import partial

import numpy as np

from exine.analyzer import Analyzer
from exine.cli.terminal import progress_bar, say, warn
from exine.datasets.dataset import ANY_GRAIN, Annotated, Dataset
from exine.datasets.labelling import contact_sheet, label_slides
from exine.datasets.writing import new_dataset
from exine.inputs import find_inputs


def run(arguments: Namespace) -> int:
    out = arguments.out
    with new_dataset(out) as writer:
        slides = find_inputs(arguments.paths, out, warn)
        by_species = all("/" in name for name in slides)
        dataset = Dataset("YOLO", declared=[ANY_GRAIN])
        for name, path in slides.items():
            species = name.partition("/")[0] if by_species else None
            dataset.images.append(Annotated(path, species=species))
        with (
            Analyzer(detector=arguments.detector, server=arguments.server) as analyzer,
            progress_bar(len(slides), "finding the grains") as bar,
        ):
            analyze = partial(analyzer.analyze, mpp=arguments.mpp, grain_px=arguments.grain_px)
            aside = label_slides(dataset, analyze, bar.update)

        for image in dataset.images:
            hidden = np.reshape([odd.label.box for odd in aside if odd.image is image], (-1, 4))
            with dataset.open(image) as slide:
                slide.mpp = arguments.mpp or slide.mpp
                writer.add(image.path.stem, slide, image.boxes, image.names, hidden)
        if aside:
            (writer.folder / "set-aside.jpg").write_bytes(contact_sheet(aside))
            dataset.notes.append(f"set aside {len(aside)} object(s); see {out / 'set-aside.jpg'}")
    for line in dataset.notes + dataset.problems:
        warn(line)
    classes = ", ".join(writer.classes)
    say(f"Wrote {writer.boxes} model-labelled boxes ({classes}) to {out}, as YOLO.")
    return int(bool(dataset.problems))

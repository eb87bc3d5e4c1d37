"""The data set of each row. Test slides have all their true labels, whatever the row."""

import json
import zlib
from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from exine.analyzer import Analyzer
from exine.arrays import Floats
from exine.datasets.dataset import Dataset
from exine.datasets.tree import reporting
from exine.datasets.writing import new_dataset
from exine.errors import InputError
from exine.holography import transfer
from exine.holography.frames import raw_slide, read_frame
from exine.holography.instrument import read_instrument
from exine.holography.pairs import PairFolder, find_pairs
from exine.holography.registered import RegisteredPair
from exine.modality import Modality
from exine.slides import open_slide
from exine_trainer.experiment.plan import Row

DRAWN_SHARE = 0.07
_MODALITIES: dict[str, Modality] = {
    "optical": "optical",
    "hologram": "hologram",
    "raw": "raw-hologram",
}

Labels = tuple[Floats, list[str]]


@dataclass
class _Slide:
    folder: PairFolder
    labels: Labels
    """The drawn ones or, on a test slide, all."""
    mpp: float | None
    pair: RegisteredPair | None = None
    automatic: Labels | None = None


class Material:
    def __init__(self, arguments: Namespace) -> None:
        self._instrument = read_instrument(arguments.instrument)
        folders = find_pairs(arguments.pairs)
        if len({folder.split == "test" for folder in folders}) < 2:
            raise InputError(
                "name the folders of the test slides test-1, test-2, ..., and no other"
            )
        self.simulated = any((folder.path / "truth.json").exists() for folder in folders)
        self.files = [
            file for f in folders for file in sorted(f.path.glob("[!.]*")) if file.is_file()
        ]
        self._slides = [_slide(folder, arguments) for folder in folders]

    def write(self, row: Row, out: Path, labeller: str) -> None:
        """`labeller` is the classifier for automatic labels."""
        with new_dataset(out, _MODALITIES[row.images]) as writer:
            for slide in self._slides:
                labels = slide.labels
                if row.labels == "automatic" and slide.folder.split != "test":
                    labels = slide.automatic = slide.automatic or _automatic(slide, labeller)
                done = self._pictured(slide, row, labels)
                with done.slide:
                    writer.add(slide.folder.path.name, **vars(done), split=slide.folder.split)

    def _pictured(self, slide: _Slide, row: Row, labels: Labels) -> transfer.Labelled:
        optical, hologram = slide.folder.image("optical"), slide.folder.image("hologram")
        if row.images == "optical":
            opened = open_slide(optical)
            opened.mpp = slide.mpp or opened.mpp
            return transfer.Labelled(opened, *labels)
        if not slide.pair:
            with Analyzer() as analyzer:
                try:
                    slide.pair = analyzer.register(optical, hologram, self._instrument)
                except InputError as error:
                    raise InputError(f"{slide.folder.path}: {error}") from error
        where = slide.pair.alignment, slide.pair.optical_size
        if row.images == "hologram":
            return transfer.carried_down(slide.pair.reconstruction.slide(), *where, *labels)
        raw = raw_slide(read_frame(hologram), self._instrument.pixel_um)
        return transfer.warped_up(raw, *where, *labels, row.box_area / 100)


def _automatic(slide: _Slide, labeller: str) -> Labels:
    is_pure = len(set(slide.labels[1])) == 1
    with Analyzer(classifier=None if is_pure else labeller) as analyzer:
        found = analyzer.analyze(slide.folder.image("optical"), mpp=slide.mpp)
    return transfer.completed_labels(found, *slide.labels)


def _slide(folder: PairFolder, arguments: Namespace) -> _Slide:
    """Where a simulation left its truth, a seeded few of its boxes stand in for drawn ones."""
    if not (file := folder.path / "truth.json").exists():
        if not (labels := folder.drawn_labels())[1]:
            raise InputError(f"{folder.path}: needs labels, in optical.geojson")
        return _Slide(folder, labels, arguments.mpp)
    with reporting(problems := Dataset("truth.json"), file):
        truth = json.loads(file.read_bytes())
        grains = truth["grains"]
        if folder.split != "test":
            rng = np.random.default_rng([arguments.seed, zlib.crc32(folder.path.name.encode())])
            grains = rng.choice(grains, round(DRAWN_SHARE * len(grains)), replace=False)
        labels = np.reshape([g["box"] for g in grains], (-1, 4)), [g["species"] for g in grains]
    problems.require_sound()
    return _Slide(folder, labels, arguments.mpp or truth.get("optical_mpp"))

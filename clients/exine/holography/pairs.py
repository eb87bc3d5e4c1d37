"""Folders that each hold an optical image and a hologram of one slide."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from exine.arrays import Floats
from exine.datasets.reading import read_dataset
from exine.datasets.tree import SPLITS
from exine.errors import InputError
from exine.inputs import SLIDE_SUFFIXES


@dataclass(frozen=True)
class PairFolder:
    path: Path

    @property
    def split(self) -> str | None:
        """A folder named like `test-1` belongs to that split."""
        return SPLITS.get(re.split("[^a-z]", self.path.absolute().name.lower())[0])

    def files(self, stem: str, suffixes: frozenset[str] = SLIDE_SUFFIXES) -> list[Path]:
        files = sorted(self.path.iterdir())
        return [f for f in files if f.stem.lower() == stem and f.suffix.lower() in suffixes]

    def image(self, stem: str) -> Path:
        if len(found := self.files(stem)) != 1:
            raise InputError(f"it needs one image named {stem}, and has {len(found)}")
        return found[0]

    def drawn_labels(self) -> tuple[Floats, list[str]]:
        """From `optical.geojson`, if it is there."""
        for file in self.files("optical", frozenset([".geojson"])):
            (image,) = read_dataset(file).images
            return image.boxes, image.names
        return np.zeros((0, 4)), []


def find_pairs(paths: Sequence[Path]) -> list[PairFolder]:
    """Each path is a pair's folder, or a folder of those."""
    pairs = []
    for path in paths:
        folders = map(PairFolder, [path, *sorted(path.glob("[!.]*/"))])
        found = [
            f for f in folders if f.path.is_dir() and (f.files("optical") or f.files("hologram"))
        ]
        if not found:
            raise InputError(f"{path}: found no folder with images named optical and hologram")
        pairs += found
    return list(dict.fromkeys(pairs))

"""A data set in memory: where its images are, and what is known about each."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from exine.arrays import Floats, Indices
from exine.errors import InputError
from exine.modality import Modality
from exine.slides import Slide, open_slide

ANY_GRAIN = "grain"
"""The class of a box that names none."""

ABOUT_FILE = "exine.json"
"""In a data set that exine wrote: its format version, and what kind of picture it holds."""
FORMAT_VERSION = 1

_PROBLEMS_SHOWN = 20


@dataclass(frozen=True)
class Label:
    """`box` is x0, y0, x1, y1. `origin` names the file and the line that it came from."""

    box: tuple[float, ...]
    name: str
    origin: str
    corrected: bool = False
    """A person named it among a model's answers, so it is never left out to save room."""


@dataclass
class Annotated:
    path: Path
    labels: list[Label] = field(default_factory=list)
    split: str | None = None
    """`train`, `validation` or `test`, where the user has said."""
    species: str | None = None
    """For an image from a species' folder, which has no labels until a model draws them."""
    frame: str = "pixels"
    """What the boxes are measured in: `pixels`, `shares` of the image, or `scanned` pixels, which
    start at the corner of the scanned area."""
    mpp: float | None = None
    """Where the data set knows better than the file."""
    is_partial: bool = False
    """Some of its grains have no box, so a detector cannot learn from it."""
    claimed_size: tuple[int, int] | None = None
    size: tuple[int, int] = (0, 0)
    digest: str = ""
    held: Indices = field(default_factory=lambda: np.zeros(0, bool))
    """Which labels are held back for validation."""

    @property
    def boxes(self) -> Floats:
        return np.reshape([label.box for label in self.labels], (-1, 4))

    @property
    def names(self) -> list[str]:
        return [label.name for label in self.labels]


@dataclass
class Dataset:
    format: str
    images: list[Annotated] = field(default_factory=list)
    declared: list[str] = field(default_factory=list)
    """The classes that the data set lists, whether or not it uses them."""
    problems: list[str] = field(default_factory=list)
    """What stops the data set from being used."""
    notes: list[str] = field(default_factory=list)
    modality: Modality = "optical"

    def open(self, image: Annotated) -> Slide:
        slide = open_slide(image.path)
        slide.modality, slide.mpp = self.modality, image.mpp or slide.mpp
        return slide

    @property
    def classes(self) -> list[str]:
        return sorted({name for image in self.images for name in image.names})

    def drop_unnamed(self) -> None:
        """A box that names no class is a grain to a detector, but no species to a classifier."""
        if unnamed := sum(image.names.count(ANY_GRAIN) for image in self.images):
            self.notes.append(f"left out {unnamed} box(es) that name no species")
            for image in self.images:
                image.labels = [label for label in image.labels if label.name != ANY_GRAIN]

    def drop_partial(self) -> None:
        if partial := sum(image.is_partial for image in self.images):
            self.notes.append(f"left out {partial} slide(s) that were counted only in part")
            self.images = [image for image in self.images if not image.is_partial]
            if not self.images:
                raise InputError("a detector needs slides that were counted whole, with no --roi")

    def require_sound(self) -> None:
        if self.problems:
            lines = self.problems[:_PROBLEMS_SHOWN]
            if more := len(self.problems) - len(lines):
                lines.append(f"and {more} more")
            raise InputError("\n  ".join([f"the data set ({self.format}) has problems:", *lines]))

"""What the analysis of one slide gives."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from exine.arrays import Floats, Indices, Pixels
from exine.boxes import Detections, diameters
from exine.errors import ExineError, InputError
from exine.figures import Figures, figures_for
from exine.overview import Overview
from exine.settings import Sample
from exine.tiling import EDGE_PX

if TYPE_CHECKING:
    import pandas

    from exine.region import Region

UNCLASSIFIED = "unclassified"
"""The species of a grain that no classifier looked at."""

UNKNOWN = "unknown"
"""The species of a grain that is unlike all that the classifier was taught."""

SUMMARY_COLUMNS = ("file", "status", "total", "problem")


def require_species_names(species: Sequence[str]) -> None:
    """Each species heads a column of the summary, so its name must be its own."""
    taken = {"", UNKNOWN, UNCLASSIFIED, *SUMMARY_COLUMNS}
    for name in species:
        if name in taken:
            raise InputError(f"a species cannot be named {name!r}; that name is taken")
        taken.add(name)


@dataclass(frozen=True, eq=False)
class Review:
    """How a corrected result follows from the model's own."""

    model: "Result"
    rows: Indices
    """Each grain's row in `model`, or -1 if a person added it."""
    checked: Indices
    """A mask of the grains that a person named, confirmed or added."""

    @property
    def rejected(self) -> Indices:
        """The rows of `model` that a person says are no grains."""
        return np.setdiff1d(np.arange(self.model.total), self.rows)


@dataclass(frozen=True, eq=False)
class Result:
    """The grains of one slide, as arrays with a row for each grain."""

    boxes: Floats
    """(n, 4): x0, y0, x1, y1 in the input's full-resolution pixels, upright."""
    scores: Floats
    species: NDArray[Any]
    species_scores: Floats
    """The model's belief in its own answer. NaN for a grain that is `unclassified`."""
    nearest_species: NDArray[Any]
    """The taught species that each grain is most like, even if it is `unknown`."""
    chances: Floats
    """(n, species): the chance of each taught species, in the order of `possible_species`."""
    planes: Indices
    """In a focus stack, the plane that each grain was cropped from, from 0. Otherwise -1."""
    thumbnails: NDArray[Any] = field(repr=False)
    """The bytes of a JPEG for each grain, which are empty where none was taken."""
    possible_species: tuple[str, ...]
    problems: tuple[str, ...]
    """What failed. Unless this is empty, the counts may be too low."""
    warnings: tuple[str, ...]
    """What a person should check, such as a classifier that does not suit this slide."""
    provenance: dict[str, Any]
    overview: Overview = field(repr=False)
    review: Review | None = field(default=None, repr=False)
    """Set once a person's corrections have been applied."""

    @property
    def detections(self) -> Detections:
        return Detections(self.boxes, self.scores)

    @property
    def complete(self) -> bool:
        return not self.problems

    @property
    def status(self) -> str:
        return "ok" if self.complete else "incomplete"

    @property
    def total(self) -> int:
        return len(self.boxes)

    @property
    def counts(self) -> dict[str, int]:
        """Grains by species, with a zero for each species that was not seen."""
        return dict.fromkeys(self.possible_species, 0) | Counter(self.species.tolist())

    @property
    def model(self) -> "Result":
        """The model's own answer, with no corrections."""
        return self.review.model if self.review else self

    @property
    def diameters_um(self) -> Floats:
        """The longer side of each box. NaN if the slide has no scale."""
        return diameters(self.boxes) * (self.provenance["mpp"] or np.nan)

    @property
    def whole(self) -> Indices:
        """A mask of the grains that the frame does not cut."""
        return (np.abs(self.boxes - self.provenance["scanned"]) >= EDGE_PX).all(1)

    @cached_property
    def region(self) -> "Region | None":
        """The region of interest, in the coordinates of `boxes`."""
        if not (record := self.provenance["settings"]["roi"]):
            return None
        from exine.region import Region

        return Region.recorded(record).on(self.provenance["scanned"])

    @property
    def area_mm2(self) -> float | None:
        """What was counted: the region of interest, or else the scanned area."""
        (x0, y0, x1, y1), mpp = self.provenance["scanned"], self.provenance["mpp"]
        pixels = self.region.shape.area if self.region else (x1 - x0) * (y1 - y0)
        return mpp and pixels * mpp**2 / 1e6

    @cached_property
    def figures(self) -> list[Figures]:
        """Percentages, sizes and concentrations: a line for each species, then the total."""
        sizes = self.diameters_um
        measured = self.whole & np.isfinite(sizes)
        by_species = {name: sizes[measured & (self.species == name)] for name in self.counts}
        sample = Sample(**self.provenance["settings"]["sample"])
        return figures_for(self.counts, by_species, self.area_mm2, sample)

    @property
    def table(self) -> dict[str, NDArray[Any]]:
        """The columns of `grains.csv`, by name."""
        columns = dict(zip(("x0", "y0", "x1", "y1"), self.boxes.T, strict=True)) | {
            "score": self.scores,
            "species": self.species,
            "species_score": self.species_scores,
            "nearest_species": self.nearest_species,
            "diameter_um": self.diameters_um,
        }
        if (self.model.planes >= 0).any():
            columns["plane"] = self.planes
        if self.review:
            columns["model_species"] = np.append(self.model.species, "")[self.review.rows]
            columns["reviewed"] = self.review.checked
        return columns

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each grain."""
        try:
            import pandas
        except ModuleNotFoundError as error:
            raise ExineError("this needs pandas: run pip install pandas, or use `table`") from error
        return pandas.DataFrame(self.table)

    def picture(self) -> Pixels:
        """A reduced RGB image of the slide, with a box on each grain and a legend."""
        return self.overview.with_boxes(self.boxes, self.species, self.counts, self.complete)

    def save(self, folder: str | os.PathLike[str]) -> "Result":
        """Write the report and the other files. Gives it back, with the folder's corrections."""
        from exine.results.folder import save

        return save(self, Path(folder), Path(self.provenance["input"]["path"] or folder).name)

    def __repr__(self) -> str:
        return f"Result(complete={self.complete}, counts={self.counts})"

    def _repr_html_(self) -> str:
        from exine.results.report import figures_html

        return figures_html(self)

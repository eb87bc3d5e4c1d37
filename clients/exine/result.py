"""What the analysis of one slide gives."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import NDArray

from exine.arrays import Floats, Pixels
from exine.boxes import Detections
from exine.overview import Overview

UNCLASSIFIED = "unclassified"
"""The species of a grain that no classifier looked at."""

UNKNOWN = "unknown"
"""The species of a grain that is unlike all that the classifier was taught."""


@dataclass(frozen=True, eq=False)
class Result:
    """The grains of one slide, as arrays with a row for each grain, from the top down."""

    boxes: Floats
    """(n, 4): x0, y0, x1, y1 in the input's full-resolution pixels, upright."""
    scores: Floats
    species: NDArray[Any]
    species_scores: Floats
    """NaN for a grain that is `unclassified`."""
    nearest_species: NDArray[Any]
    """The taught species that each grain is most like, even if it is `unknown`."""
    chances: Floats
    """(n, species): the chance of each taught species, in the order of `possible_species`."""
    possible_species: tuple[str, ...]
    problems: tuple[str, ...]
    """What failed. Unless this is empty, the counts may be too low."""
    warnings: tuple[str, ...]
    """Signs that the classifier does not suit this slide."""
    provenance: dict[str, Any]
    overview: Overview = field(repr=False)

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

    def picture(self) -> Pixels:
        """A reduced RGB image of the slide, with a box on each grain and a legend."""
        return self.overview.with_boxes(self.boxes, self.species, self.counts, self.complete)

    def __repr__(self) -> str:
        return f"Result(complete={self.complete}, counts={self.counts})"

"""What a person has said about a slide's grains, kept apart from what any model said."""

import hashlib
import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from exine.arrays import Floats, Indices
from exine.boxes import Detections
from exine.errors import InputError
from exine.files import write_atomically
from exine.matching import match
from exine.result import UNCLASSIFIED, UNKNOWN, Result, Review, require_species_names
from exine.results.document import FORMAT_VERSION, require_known_format
from exine.typed import Spellings, read_json, reading

LOG_FILE = "review.json"
_SAME_GRAIN_IOU = 0.4


@dataclass(frozen=True)
class Correction:
    """It names a place, not a row, so that it outlives a change of model. None is "no grain"."""

    box: tuple[float, ...]
    species: str | None


def parse_corrections(entries: list[dict[str, Any]]) -> list[Correction]:
    corrections = [Correction(tuple(map(float, e["box"])), e["species"]) for e in entries]
    for correction in corrections:
        x0, y0, x1, y1 = correction.box
        if not (-math.inf < x0 < x1 < math.inf and -math.inf < y0 < y1 < math.inf):
            raise InputError(f"{list(correction.box)} is not a box")
    return corrections


def well_named(corrections: Sequence[Correction], result: Result) -> list[Correction]:
    """With each species spelt as the result spells it."""
    spelling = Spellings([UNKNOWN, UNCLASSIFIED, *result.counts])
    named = [
        c if c.species is None else replace(c, species=spelling(c.species)) for c in corrections
    ]
    require_species_names(
        list({c.species for c in named if c.species is not None} - {UNKNOWN, UNCLASSIFIED})
    )
    return named


def boxes_of(corrections: Sequence[Correction]) -> Floats:
    return np.reshape([correction.box for correction in corrections], (-1, 4))


def same_grains(boxes: Floats, among: Floats) -> Indices:
    """For each of `boxes`, its row in `among`, or -1."""
    return match(Detections(boxes, np.ones(len(boxes))), among, _SAME_GRAIN_IOU)


def merged(earlier: Sequence[Correction], later: Sequence[Correction]) -> list[Correction]:
    outdated = same_grains(boxes_of(earlier), boxes_of(later)) >= 0
    return [c for c, is_old in zip(earlier, outdated, strict=True) if not is_old] + list(later)


def corrected(model: Result, corrections: Sequence[Correction]) -> Result:
    """A grain that a person named is counted, even if this model did not find it."""
    boxes = boxes_of(corrections)
    found = same_grains(boxes, model.boxes)
    is_grain = np.array([c.species is not None for c in corrections], bool)
    names = np.array([c.species for c in corrections], object)
    added = is_grain & (found < 0) & (model.region.holds(boxes) if model.region else True)
    kept = np.setdiff1d(np.arange(model.total), found[~is_grain])
    rows = np.concatenate([kept, np.full(added.sum(), -1)])

    def column(values: Any, missing: object) -> Any:
        extra = np.full((added.sum(), *values.shape[1:]), missing)
        return np.concatenate(
            [values[kept], extra.astype(object) if values.dtype == object else extra]
        )

    species, named = model.species.astype(object), is_grain & (found >= 0)
    species[found[named]] = names[named]
    return replace(
        model,
        boxes=np.vstack([model.boxes[kept], boxes[added]]),
        scores=column(model.scores, np.nan),
        species=np.concatenate([species[kept], names[added]]).astype(str),
        species_scores=column(model.species_scores, np.nan),
        nearest_species=column(model.nearest_species, ""),
        chances=column(model.chances, np.nan),
        planes=column(model.planes, -1),
        thumbnails=column(model.thumbnails, b""),
        review=Review(model, rows, (rows < 0) | np.isin(rows, found)),
    )


def made_in(result: Result) -> list[Correction]:
    """The corrections that lead to `result` from the model's own."""
    assert result.review
    checked, rejected = result.review.checked, result.model.boxes[result.review.rejected]
    named = zip(result.boxes[checked].tolist(), result.species[checked].tolist(), strict=True)
    return [
        Correction(tuple(b), name) for b, name in [*named, *((b, None) for b in rejected.tolist())]
    ]


class Log:
    """A result folder's corrections, by the hash of the input that they were made on."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / LOG_FILE
        self.by_input: dict[str, list[Correction]] = {}
        if self._path.exists():
            with reading(self._path):
                stored = require_known_format(read_json(self._path))["corrections"]
                self.by_input = {key: parse_corrections(made) for key, made in stored.items()}

    def add(self, sha256: str, corrections: Sequence[Correction]) -> None:
        self.by_input[sha256] = merged(self.by_input.get(sha256, []), corrections)

    def applied(self, model: Result) -> Result:
        made = self.by_input.get(model.provenance["input"]["sha256"])
        return model if made is None else corrected(model, made)

    def digest(self, sha256: str) -> str | None:
        made = self.by_input.get(sha256)
        return None if made is None else hashlib.sha256(repr(made).encode()).hexdigest()

    def write(self) -> None:
        stored = {key: list(map(asdict, made)) for key, made in self.by_input.items()}
        document = {"format_version": FORMAT_VERSION, "corrections": stored}
        write_atomically(self._path, json.dumps(document).encode())

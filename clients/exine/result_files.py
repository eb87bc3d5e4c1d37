"""The files that `exine analyze` writes."""

import csv
import io
import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import cv2

from exine.arrays import Pixels
from exine.errors import InputError
from exine.files import write_atomically
from exine.result import UNCLASSIFIED, UNKNOWN, Result

FORMAT_VERSION = 1
_SUMMARY_COLUMNS = ("file", "status", "total", "problem")


@dataclass(frozen=True)
class SummaryRow:
    file: str
    status: str
    counts: dict[str, int] = field(default_factory=dict)
    problem: str = ""


def require_species_names(species: Sequence[str]) -> None:
    """Each species heads a column of the summary, so its name must be its own."""
    taken = {"", UNKNOWN, UNCLASSIFIED, *_SUMMARY_COLUMNS}
    for name in species:
        if name in taken:
            raise InputError(f"a species cannot be named {name!r}; that name is taken")
        taken.add(name)


def write_result(result: Result, folder: Path, file: str) -> None:
    """Write `grains.csv`, `overview.jpg` and, last of all, `result.json` into `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    grains = list(
        zip(
            result.boxes.round(1).tolist(),
            result.scores.round(4).tolist(),
            result.species.tolist(),
            [
                None if math.isnan(score) else score
                for score in result.species_scores.round(4).tolist()
            ],
            strict=True,
        )
    )
    keys = ("box", "score", "species", "species_score")
    _write_table(
        folder / "grains.csv",
        ["x0", "y0", "x1", "y1", *keys[1:]],
        ([*box, *rest] for box, *rest in grains),
    )
    write_picture(folder / "overview.jpg", result.picture())
    document = {
        "format_version": FORMAT_VERSION,
        "file": file,
        "complete": result.complete,
        "problems": result.problems,
        "warnings": result.warnings,
        "total": result.total,
        "counts": result.counts,
        "provenance": result.provenance,
        "grains": [dict(zip(keys, grain, strict=True)) for grain in grains],
    }
    write_atomically(folder / "result.json", json.dumps(document).encode())


def write_picture(path: Path, pixels: Pixels) -> None:
    encoded = cv2.imencode(path.suffix, cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))[1]
    write_atomically(path, encoded.tobytes())


def write_summary(rows: Sequence[SummaryRow], folder: Path) -> None:
    """Write `summary.csv`. Only a complete slide has numbers, so none is summed by mistake."""
    species = list(dict.fromkeys(name for row in rows for name in row.counts))

    def numbers(row: SummaryRow) -> list[int | None]:
        if row.status != "ok":
            return [None] * (1 + len(species))
        return [sum(row.counts.values()), *(row.counts.get(name) for name in species)]

    *leading, last = _SUMMARY_COLUMNS
    _write_table(
        folder / "summary.csv",
        [*leading, *species, last],
        ([row.file, row.status, *numbers(row), row.problem] for row in rows),
    )


def _write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in (header, *rows))
    write_atomically(path, text.getvalue().encode(errors="backslashreplace"))


def _as_text(cell: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell

"""The files that cover a whole batch: `summary.csv`, `species.csv` and `index.html`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from exine.figures import Figures
from exine.files import write_together
from exine.overview import colours_of
from exine.result import SUMMARY_COLUMNS
from exine.results.document import FORMAT_VERSION, Document, require_known_format
from exine.results.pages import render
from exine.results.tables import csv_bytes
from exine.typed import read_json, reading

BATCH_FILE = "batch.json"


@dataclass(frozen=True)
class Row:
    """How one input ended: `ok`, `incomplete`, `failed` or `skipped`."""

    file: str
    status: str
    problem: str = ""
    counts: dict[str, int] = field(default_factory=dict)
    figures: list[dict[str, Any]] = field(default_factory=list, repr=False)
    reviewed: bool = False
    reused: bool = field(default=False, compare=False)
    """An earlier run had done it."""

    @classmethod
    def of(cls, file: str, outline: Document, reused: bool = False) -> "Row":
        status = "ok" if outline["complete"] else "incomplete"
        problem = "; ".join(outline["problems"][:1] or outline["warnings"])
        numbers = outline["counts"], outline["figures"]
        return cls(file, status, problem, *numbers, "review" in outline, reused)

    @property
    def total(self) -> int:
        return sum(self.counts.values())


def read_rows(path: Path) -> list[Row]:
    with reading(path):
        return [Row(**row) for row in require_known_format(read_json(path))["rows"]]


def rows_bytes(rows: Sequence[Row]) -> bytes:
    kept = [{k: v for k, v in vars(row).items() if k != "reused"} for row in rows]
    return json.dumps({"format_version": FORMAT_VERSION, "rows": kept}).encode()


def write_summary(rows: Sequence[Row], out: Path) -> None:
    """Only a complete slide has numbers, so none is summed by mistake."""
    complete = [row for row in rows if row.status == "ok"]
    species = list(dict.fromkeys(name for row in rows for name in row.counts))

    def numbers(row: Row) -> list[int | None]:
        if row.status != "ok":
            return [None] * (1 + len(species))
        return [row.total, *(row.counts.get(name, 0) for name in species)]

    *leading, last = SUMMARY_COLUMNS
    totals = {name: sum(row.counts.get(name, 0) for row in complete) for name in species}
    index = render("index.html", rows=rows, totals=totals, colours=colours_of(species))
    files = {
        "species.csv": csv_bytes(
            ["file", *(column.name for column in fields(Figures))],
            ([row.file, *line.values()] for row in complete for line in row.figures[:-1]),
        ),
        "index.html": index.encode(errors="backslashreplace"),
        BATCH_FILE: rows_bytes(rows),
        "summary.csv": csv_bytes(
            [*leading, *species, last],
            ([row.file, row.status, *numbers(row), row.problem] for row in rows),
        ),
    }
    write_together(out, files)

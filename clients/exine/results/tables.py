"""CSV that opens cleanly in a spreadsheet and in pandas."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_DECIMALS = {"score": 4, "species_score": 4, "diameter_um": 2}


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in (header, *rows))
    # Without the mark, Excel reads accents in the machine's own code page.
    encoding = "utf-8" if text.getvalue().isascii() else "utf-8-sig"
    return text.getvalue().encode(encoding, "backslashreplace")


def plain_values(name: str, column: NDArray[Any]) -> list[Any]:
    """A column of `Result.table`, rounded, with None for what is not known."""
    if column.dtype.kind != "f":
        return [None if value == "" else value for value in column.tolist()]
    rounded = column.astype(float).round(_DECIMALS.get(name, 1))
    return np.where(np.isnan(column), np.array(None), rounded).tolist()


def significant(value: object) -> object:
    return float(f"{value:.5g}") if isinstance(value, float) else value


def _as_text(cell: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell

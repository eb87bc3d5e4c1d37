"""Points that a person matched: a CSV with named columns, or BigWarp's landmarks."""

import math
import os
import re
from pathlib import Path

import numpy as np

from exine.arrays import Floats
from exine.errors import InputError
from exine.typed import column_name, read_rows, reading

COLUMNS = ("optical_x", "optical_y", "hologram_x", "hologram_y")
_FIRST_ROW = re.compile(r"optical.x|[,;\t]\W*(true|false)\b", re.IGNORECASE)


def read_landmarks(path: str | os.PathLike[str]) -> Floats:
    """(n, 4), in the order of `COLUMNS`. In BigWarp, the hologram is the moving image."""
    with reading(path):
        table, separator = read_rows(Path(path), _FIRST_ROW)
    rows = [(n, [cell.lower() for cell in row]) for n, row in table]
    first = list(map(column_name, rows[0][1])) if rows else []
    if len(first) == 6 and first[1] in ("true", "false"):
        # A point that is switched off, or is placed in one image only, is no landmark.
        rows = [(n, row) for n, row in rows if "false" not in row and "infinity" not in row]
        order = [4, 5, 2, 3]
    elif all(first.count(name) == 1 for name in COLUMNS):
        rows, order = rows[1:], [first.index(name) for name in COLUMNS]
    else:
        raise InputError(f"{path}: needs the columns {', '.join(COLUMNS)}, or BigWarp's six")
    points, decimal_mark = [], "." if separator == "," else ","
    for number, row in rows:
        try:
            points.append([float(row[column].replace(decimal_mark, ".")) for column in order])
        except (ValueError, IndexError):
            points.append([math.nan])
        if any(row[len(first) :]) or not all(map(math.isfinite, points[-1])):
            raise InputError(f"{path}:{number}: a landmark needs four numbers, one in each column")
    return np.reshape(points, (-1, 4))

"""Points that a person matched: a CSV with named columns, or BigWarp's landmarks."""

import csv
import math
import os
import re
from pathlib import Path

import numpy as np

from exine.arrays import Floats
from exine.errors import InputError

COLUMNS = ("optical_x", "optical_y", "hologram_x", "hologram_y")
_FIRST_ROW = re.compile(r"optical.x|[,;\t]\W*(true|false)\b", re.IGNORECASE)


def read_landmarks(path: str | os.PathLike[str]) -> Floats:
    """(n, 4), in the order of `COLUMNS`. In BigWarp, the hologram is the moving image."""
    try:
        lines = Path(path).read_text("utf-8-sig").splitlines()
    except OSError as error:
        raise InputError(f"{path}: {str(error.strerror).lower()}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from error
    # Titles and notes may stand above the table.
    start = next((n for n, line in enumerate(lines) if _FIRST_ROW.search(line)), len(lines))
    separator = max(",;\t", key="".join(lines[start : start + 1]).count)
    table = enumerate(
        csv.reader(lines[start:], delimiter=separator, skipinitialspace=True), start + 1
    )
    rows = [(n, [cell.strip().lower() for cell in row]) for n, row in table if "".join(row).strip()]
    first = [re.sub(r"\W+", "_", cell) for cell in rows[0][1]] if rows else []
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

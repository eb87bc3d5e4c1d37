"""Lines, tables and progress bars."""

import sys
from collections.abc import Sequence
from typing import Any

from tqdm import tqdm


def printable(text: str) -> str:
    """A name can hold line breaks, terminal escapes and bytes that are not text."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def say(line: str) -> None:
    tqdm.write(printable(line))
    sys.stdout.flush()


def warn(line: str) -> None:
    tqdm.write(printable(f"exine: {line}"), sys.stderr)


def table(rows: Sequence[Sequence[object]]) -> None:
    """The first row is the header."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say("  ".join(map(str.ljust, row, widths)).rstrip())


def progress_bar(total: float, title: str = "") -> "tqdm[Any]":
    """Shown only on a terminal."""
    layout = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
    return tqdm(desc=title, total=total, bar_format=layout, leave=False, disable=None)

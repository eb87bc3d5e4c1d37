"""Read the files that people type or export: text, JSON and tables."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from exine.errors import InputError, cause_of

Row = tuple[int, list[str]]
"""A line's number, and its cells."""


@contextmanager
def reading(path: object) -> Iterator[None]:
    """A file that is missing, or is of the wrong shape, becomes an `InputError` that names it."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {cause_of(error)}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from error
    except KeyError as error:
        raise InputError(f"{path}: {error} is missing") from error
    except InputError as error:
        raise type(error)(f"{path}: {error}") from error
    except (ValueError, TypeError, AttributeError, IndexError, SyntaxError, csv.Error) as error:
        raise InputError(f"{path}: {error}") from error


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def read_rows(path: Path, first_row: re.Pattern[str]) -> tuple[list[Row], str]:
    """The rows that are not blank, from the first that matches, and the separator.

    Titles and notes may stand above the table.
    """
    lines = path.read_text("utf-8-sig").splitlines()
    start = next((n for n, line in enumerate(lines) if first_row.search(line)), len(lines))
    separator = max(",;\t", key="".join(lines[start : start + 1]).count)
    table = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    rows = [(n, [cell.strip() for cell in row]) for n, row in enumerate(table, start + 1)]
    return [row for row in rows if any(row[1])], separator


def column_name(cell: str) -> str:
    return re.sub(r"\W+", "_", cell.lower())


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


class Spellings:
    """Names that differ only in case or spacing are one, under the first spelling seen."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self._first = {tidy_name(name).casefold(): name for name in known}

    def __call__(self, name: str) -> str:
        return self._first.setdefault(tidy_name(name).casefold(), tidy_name(name))

"""Settings that differ from slide to slide: a table of samples, and a folder of regions."""

import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from exine.errors import InputError
from exine.settings import Settings
from exine.typed import column_name, read_rows, reading, tidy_name

_NUMBERS = ("volume", "markers_added", "mpp")
_COLUMNS = (*_NUMBERS, "unit")
_HEADER = re.compile(r"(?=.*\bfile\b).*\b(volume|markers.added|mpp)\b", re.IGNORECASE)


def read_samples(path: str | os.PathLike[str]) -> dict[str, dict[str, Any]]:
    """Each file's own values. Columns that mean nothing to exine are the lab's."""
    with reading(path):
        rows, _ = read_rows(Path(path), _HEADER)
        header = [column_name(cell) for cell in rows[0][1]] if rows else []
        if "file" not in header or not set(header) & set(_NUMBERS):
            raise InputError(f"needs a column named file, and some of {', '.join(_COLUMNS)}")
        if twice := [name for name in ("file", *_COLUMNS) if header.count(name) > 1]:
            raise InputError(f"the column {twice[0]} is there twice")
    samples: dict[str, dict[str, Any]] = {}
    for line, cells in rows[1:]:
        with reading(f"{path}:{line}"):
            if any(cells[len(header) :]):
                raise InputError("it has more cells than the header")
            given = {name: cell for name, cell in zip(header, cells, strict=False) if cell}
            if "file" not in given:
                continue
            if (file := _key(given["file"])) in samples:
                raise InputError(f"{given['file']} is listed twice")
            samples[file] = {n: _number(n, given[n]) for n in _NUMBERS if n in given}
            samples[file] |= {"unit": given["unit"]} if "unit" in given else {}
    return samples


def _number(name: str, cell: str) -> float:
    marks = "[.,]" if name == "markers_added" else ","
    if re.fullmatch(rf"[1-9]\d{{0,2}}{marks}\d{{3}}", cell):
        raise InputError(f"{name} {cell} is ambiguous; write it with no mark for thousands")
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        raise InputError(f"{name} must be a number, not {cell!r}") from None


def _key(name: str) -> str:
    return tidy_name(PureWindowsPath(name).as_posix()).casefold()


def _spellings(name: str) -> list[str]:
    """Always with its folders, since `a/1.jpg` and `b/1.jpg` are different samples."""
    return [name, str(PurePosixPath(name).with_suffix(""))]


@dataclass(frozen=True)
class PerSlide:
    """`common` holds for every slide, but for what the other two say of it."""

    common: Settings
    samples: Path | None = None
    regions: Path | None = None
    _tables: dict[int, dict[str, dict[str, Any]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.samples:
            self.table()

    def of(self, name: str) -> Settings:
        settings = self.common
        if self.samples:
            table = self.table()
            if (
                row := next((table[k] for k in map(_key, _spellings(name)) if k in table), None)
            ) is None:
                raise InputError(f"it has no row in {self.samples}, as {name}")
            sample = replace(settings.sample, **{k: v for k, v in row.items() if k != "mpp"})
            settings = replace(settings, mpp=row.get("mpp", settings.mpp), sample=sample)
        if self.regions:
            from exine.region import read_region

            files = [self.regions / f"{spelling}.geojson" for spelling in _spellings(name)]
            settings = replace(
                settings, roi=read_region(next(filter(Path.exists, files), files[0]))
            )
        settings.sample.require_whole()
        return settings

    def table(self) -> dict[str, dict[str, Any]]:
        """Read again after a change, since a lab adds rows while a folder is being watched."""
        assert self.samples
        with reading(self.samples):
            changed = self.samples.stat().st_ctime_ns
        if changed not in self._tables:
            self._tables[changed] = read_samples(self.samples)
        return self._tables[changed]

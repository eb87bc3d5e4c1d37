"""The files that together make one slide."""

import configparser
import contextlib
from functools import lru_cache
from pathlib import Path

from exine.errors import InputError


def parts_of(path: Path) -> list[Path]:
    """`path`, then any files that its format keeps beside it."""
    name, others = path.name.lower(), []
    # Whoever opens the slide reports what is wrong with it.
    with contextlib.suppress(OSError, InputError, configparser.Error):
        if name.endswith(".mrxs"):
            others = [file for file in path.with_suffix("").iterdir() if file.is_file()]
        elif name.endswith((".vms", ".vmu")):
            index = configparser.ConfigParser(interpolation=None)
            index.read(path, "latin-1")
            named = {value for section in index.values() for value in section.values()}
            others = [file for file in path.parent.iterdir() if file.name in named]
        elif name.endswith(".dcm") and (series := _series(path)):
            beside = (file for file in path.parent.iterdir() if file.suffix.lower() == ".dcm")
            others = [file for file in beside if _series(file) == series]
        elif ".ome." in name:
            from exine.slides.tiff import ome_files

            others = ome_files(path)
    return [path, *sorted(set(others) - {path})]


def _series(path: Path) -> str | None:
    return _read_series(path, path.stat().st_ctime_ns)


@lru_cache(100_000)
def _read_series(path: Path, _changed: int) -> str | None:
    import pydicom.errors

    with contextlib.suppress(pydicom.errors.InvalidDicomError, ValueError, EOFError):
        header = pydicom.dcmread(path, stop_before_pixels=True, specific_tags=["SeriesInstanceUID"])
        return header.get("SeriesInstanceUID")
    return None

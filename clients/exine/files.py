"""Write files so that a reader sees all of each, or the version before."""

import os
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

PARTIAL_FILES = ".*.partial"


def write_atomically(path: Path, content: bytes) -> None:
    write_together(path.parent, {path.name: content})


def write_together(folder: Path, files: Mapping[str, bytes]) -> None:
    """None is replaced until all are on the disk. While the last exists, the rest belong to it."""
    partials = {name: folder / f".{uuid.uuid4().hex}.partial" for name in files}
    try:
        for name, partial in partials.items():
            with _blaming(folder / name), partial.open("wb") as file:
                file.write(files[name])
                file.flush()
                os.fsync(file.fileno())
        if len(files) > 1:
            (folder / list(files)[-1]).unlink(missing_ok=True)
        for name, partial in partials.items():
            with _blaming(folder / name):
                partial.replace(folder / name)
    finally:
        for partial in filter(os.path.exists, partials.values()):
            partial.unlink()


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error

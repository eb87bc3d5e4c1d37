"""Tell one input from another, and notice when one has changed."""

import hashlib
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from exine.errors import InputError, cause_of
from exine.slides.parts import parts_of

_CHUNK_BYTES = 1 << 22


def stamp(path: Path) -> str | None:
    """Differs after any write to the slide's files, even one that puts the old date back."""
    try:
        states = [part.stat() for part in parts_of(path)]
    except OSError:
        return None
    facts = [(state.st_size, state.st_mtime_ns, state.st_ctime_ns) for state in states]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def digest(path: Path, stop: threading.Event | None = None) -> str:
    """The SHA-256 of the slide's files, one after another."""
    whole = hashlib.sha256()
    for part in filter(Path.is_file, parts_of(path)):
        with part.open("rb") as file:
            while not (stop and stop.is_set()) and (chunk := file.read(_CHUNK_BYTES)):
                whole.update(chunk)
    return whole.hexdigest()


def is_same(path: Path, recorded: dict[str, Any]) -> bool:
    """Whether the file holds what `described` once gave. An untouched one is not read."""
    if not (now := stamp(path)):
        return False
    try:
        return now == recorded["stamp"] or digest(path) == recorded["sha256"]
    except OSError:
        return False


@contextmanager
def described(source: Path | NDArray[Any]) -> Iterator[Callable[[], dict[str, Any]]]:
    """Hashes the input while the block runs. Call what it gives once the input has been read."""
    stop, path = threading.Event(), source if isinstance(source, Path) else None
    before = path and stamp(path)

    def hashed() -> str:
        if isinstance(source, Path):
            return digest(source, stop)
        return hashlib.sha256(np.ascontiguousarray(source).data).hexdigest()

    def description() -> dict[str, Any]:
        try:
            sha256 = hashing.result()
        except OSError as error:
            raise InputError(f"{error.filename}: {cause_of(error)}") from error
        if path and stamp(path) != before:
            raise InputError("the file changed while it was being read; try again")
        return {"sha256": sha256, "path": path and str(path.absolute()), "stamp": before}

    with ThreadPoolExecutor(1) as thread:
        hashing = thread.submit(hashed)
        try:
            yield description
        finally:
            stop.set()

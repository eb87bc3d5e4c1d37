"""Bound the memory of the slides that a batch has open at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from exine.errors import ExineError
from exine.slides.opening import stated_pixels

_ROOM_PIXELS = 100_000_000
"""A larger slide, or one of unknown size, is open alone."""


class Room:
    def __init__(self) -> None:
        self._free, self._is_closed = _ROOM_PIXELS, False
        self._changed, self._queue = threading.Condition(), threading.Lock()

    @contextmanager
    def taken(self, path: Path) -> Iterator[None]:
        pixels = min(stated_pixels(path) or _ROOM_PIXELS, _ROOM_PIXELS)
        with self._queue, self._changed:
            self._changed.wait_for(lambda: self._free >= pixels or self._is_closed)
            if self._is_closed:
                raise ExineError("the run has ended")
            self._free -= pixels
        try:
            yield
        finally:
            with self._changed:
                self._free += pixels
                self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

"""Work on several slides at once, since a small one cannot fill the cores."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from exine.concurrency import Item, Outcome
from exine.cores import usable_cores
from exine.errors import ExineError
from exine.slides.opening import stated_pixels

_AT_ONCE = min(usable_cores() + 1, 16)
_ROOM_PIXELS = 100_000_000
"""A larger slide, or one of unknown size, is open alone."""


class Room:
    """Bounds the pixels of all slides that are open. Take it before opening one."""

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


def several_at_once(
    work: Callable[[Item, Room], Outcome], items: Iterable[Item]
) -> Iterator[Outcome]:
    """The outcomes, in the order of `items`."""
    room, running = Room(), deque[Future[Outcome]]()
    threads = ThreadPoolExecutor(_AT_ONCE, "slide")
    try:
        for item in items:
            running.append(threads.submit(work, item, room))
            if len(running) > 4 * _AT_ONCE:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        room.close()
        threads.shutdown(wait=False, cancel_futures=True)

"""The memory for callers' pixels, which all the calls of one service share."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from exine.errors import BusyError
from exine_serving import metrics


class Budget:
    def __init__(self, service: str, most_gb: float) -> None:
        self._service, self._most_gb, self._held = service, most_gb, 0
        self._lock = threading.Lock()
        self._gauge = metrics.HELD_BYTES.labels(service)

    def take(self, size: int) -> None:
        with self._lock:
            if self._held + size > self._most_gb * 1e9:
                raise BusyError(
                    f"the {self._service} is at its limit of {self._most_gb:g} GB of pixels; try "
                    "again later, and send a scan from the top down, which needs far less"
                )
            self._held += size
            self._gauge.set(self._held)

    def give(self, size: int) -> None:
        self.take(-size)

    @contextmanager
    def holding(self, size: int) -> Iterator[None]:
        self.take(size)
        try:
            yield
        finally:
            self.give(size)

"""Work on several parts of a slide at once, while holding only a few."""

import contextvars
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import TypeVar

from exine.cores import usable_cores

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# Most of these threads wait for a service, which may have many replicas.
_THREADS = min(2 * usable_cores() + 2, 32)


def side_by_side(work: Callable[[Item], Outcome], items: Iterable[Item]) -> Iterator[Outcome]:
    """The outcomes, in any order. An item starts as soon as `items` gives it."""
    running: set[Future[Outcome]] = set()
    executor = ThreadPoolExecutor(_THREADS)
    try:
        for item in items:
            running.add(executor.submit(contextvars.copy_context().run, work, item))
            done, running = wait(running, None if len(running) == _THREADS else 0, FIRST_COMPLETED)
            yield from (future.result() for future in done)
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    finally:
        # No waiting: after Ctrl-C, calls in flight end when the channel is closed.
        executor.shutdown(wait=False, cancel_futures=True)

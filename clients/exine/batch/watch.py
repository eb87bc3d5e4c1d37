"""Follow a scanner's output folder. It is polled, since a network share sends no events."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from exine.batch.run import Batch
from exine.errors import BusyError, ServiceError
from exine.results.summary import Row, write_summary
from exine.source import stamp

_POLL_SECONDS = 0.5
_PATIENCE = 20
"""A file that does not open may only have paused. It gets this many times as long to settle."""
_RETRY_SECONDS = 60


@dataclass
class _Seen:
    stamp: str
    since: float
    due: float | None


class Watch:
    """A file is taken once it has not changed for `settle_seconds`, and again if it changes."""

    def __init__(
        self,
        batch: Batch,
        find: Callable[[], dict[str, Path]],
        settle_seconds: float,
        warn: Callable[[str], None],
    ) -> None:
        self._batch, self._find, self._settle, self._warn = batch, find, settle_seconds, warn
        self._seen: dict[str, _Seen] = {}
        self.rows: dict[str, Row] = {}

    def forever(self) -> None:
        self._batch.out.mkdir(parents=True, exist_ok=True)
        while True:
            before = dict(self.rows)
            try:
                self._look()
            except (ServiceError, BusyError) as error:
                self._warn(f"{error}; trying again")
                time.sleep(10)
            finally:
                if self.rows != before:
                    self._summarise()
            time.sleep(_POLL_SECONDS)

    def _look(self) -> None:
        slides, now = self._find(), time.monotonic()
        for name, path in slides.items():
            if (state := stamp(path)) and (
                name not in self._seen or self._seen[name].stamp != state
            ):
                self._seen[name] = _Seen(state, now, now + self._settle)
        # A counted file may be moved to an archive, and keeps its row.
        for name in [name for name in self._seen if name not in slides]:
            del self._seen[name]
            if name in self.rows and self.rows[name].status != "ok":
                del self.rows[name]
        due = {n: slides[n] for n, seen in self._seen.items() if seen.due and seen.due <= now}
        for row in self._batch.rows(due):
            seen = self._seen[row.file]
            patience = seen.since + _PATIENCE * self._settle
            seen.due = (
                None
                if row.status == "ok"
                else max(patience, now + _RETRY_SECONDS * (now >= patience))
            )
            if row.status == "failed" and now < patience:
                row = Row(row.file, "skipped", f"not whole yet: {row.problem}")
            elif row != self.rows.get(row.file):
                self._batch.report(row, slides[row.file])
            self.rows[row.file] = row

    def _summarise(self) -> None:
        write_summary([self.rows[name] for name in sorted(self.rows)], self._batch.out)

"""Do each slide once, several at a time, and let no bad file stop the rest."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from exine.batch.samples import PerSlide
from exine.cores import usable_cores
from exine.errors import ExineError, InputError, LimitError, UsageError
from exine.results.document import DOCUMENT_FILE, Document, read_document
from exine.results.folder import is_whole, save
from exine.results.summary import Row, write_summary
from exine.slides.opening import stated_pixels
from exine.source import is_same

if TYPE_CHECKING:
    from exine.analyzer import Analyzer

_AT_ONCE = min(usable_cores() + 1, 16)
_ROOM_PIXELS = 100_000_000
"""For all slides that are open at once. A larger one, or one of unknown size, is open alone."""

Summarise = Callable[[list[Row], Path], None]


@dataclass(frozen=True)
class Batch:
    analyzer: "Analyzer"
    out: Path
    settings: PerSlide
    redo: bool = False
    report: Callable[[Row, Path], None] = lambda _row, _path: None
    advance: Callable[[float], object] = lambda _slides: None

    def slides(self, found: dict[str, Path]) -> dict[str, Path]:
        """Without an instrument's background frame."""
        for name in found:
            if (self.out / name).is_file():
                raise UsageError(
                    f"results go in a folder {self.out / name}, but that is a file; change --out"
                )
        instrument = self.settings.common.instrument
        background = instrument and instrument.background and instrument.background.resolve()
        return {
            n: path for n, path in found.items() if not background or path.resolve() != background
        }

    def run(self, slides: dict[str, Path], summarise: Summarise = write_summary) -> list[Row]:
        """A failure that is no file's own ends the run, with the summary so far written."""
        self.out.mkdir(parents=True, exist_ok=True)
        rows: list[Row] = []
        try:
            for row in self.rows(slides):
                rows.append(row)
                self.report(row, slides[row.file])
        except BaseException:
            # A run that did nothing new leaves an earlier summary alone.
            if any(row.status == "ok" and not row.reused for row in rows):
                rest = [Row(n, "skipped", "the run ended early") for n in list(slides)[len(rows) :]]
                with suppress(OSError):
                    summarise(rows + rest, self.out)
            raise
        summarise(rows, self.out)
        return rows

    def rows(self, slides: dict[str, Path]) -> Iterator[Row]:
        """In the order of `slides`."""
        room, running = _Room(), deque[Future[Row]]()
        threads = ThreadPoolExecutor(_AT_ONCE, "slide")
        try:
            for name, path in slides.items():
                running.append(threads.submit(self._row, name, path, room))
                if len(running) > 4 * _AT_ONCE:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        finally:
            room.close()
            threads.shutdown(wait=False, cancel_futures=True)

    def _row(self, name: str, path: Path, room: "_Room") -> Row:
        done = [0.0]

        def progress(tiles: int, total: int) -> None:
            self.advance(tiles / total - done[0])
            done[0] = tiles / total

        try:
            return self._done(name, path, partial(room.taken, path), progress)
        except (InputError, LimitError) as error:
            cause = str(error)
        except MemoryError:
            cause = "it does not fit in this machine's memory; save it as a pyramidal TIFF"
        except (ExineError, OSError):
            raise
        except Exception as error:
            cause = f"unexpected {type(error).__name__}: {error}".partition("\n")[0]
        finally:
            progress(1, 1)
        is_stale = (self.out / name / DOCUMENT_FILE).exists() and "change --out" not in cause
        return Row(name, "failed", cause + " (its folder is from an earlier run)" * is_stale)

    def _done(
        self,
        name: str,
        path: Path,
        room: Callable[[], AbstractContextManager[None]],
        progress: Callable[[int, int], None],
    ) -> Row:
        folder, settings = self.out / name, self.settings.of(name)
        if earlier := _earlier(folder):
            recorded = earlier["provenance"]
            if not is_same(path, recorded["input"]):
                _require_same_slide(path, recorded["input"], folder)
            elif not self.redo and earlier["complete"] and is_whole(folder):
                method = self.analyzer.method(settings)
                if all(recorded[key] == value for key, value in method.items()):
                    return Row.stored(name, earlier)
        with room():
            result = self.analyzer.analyze(path, **vars(settings), progress=progress)
        return Row.of(name, save(result, folder, name))


def _earlier(folder: Path) -> Document | None:
    with suppress(InputError):
        return read_document(folder)
    return None


def _require_same_slide(path: Path, recorded: Document, folder: Path) -> None:
    """Two days' folders may each have a `slide1.jpg`, and one must not replace the other."""
    other = Path(recorded["path"] or path)
    if path.exists() and other.exists() and not other.samefile(path):
        raise InputError(f"{folder} holds the result of another file, {other}; change --out")


class _Room:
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

"""Do each slide once, several at a time, and let no bad file stop the rest."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from exine.batch.samples import PerSlide
from exine.errors import ExineError, InputError, LimitError, NewerFormatError, UsageError
from exine.results.document import DOCUMENT_FILE, Document, earlier_document, outline_of
from exine.results.folder import is_whole, keep_earlier, save
from exine.results.summary import Row, write_summary
from exine.several import Room, several_at_once
from exine.source import is_same

if TYPE_CHECKING:
    from exine.analyzer import Analyzer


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
        return several_at_once(lambda name, room: self._row(name, slides[name], room), slides)

    def _row(self, name: str, path: Path, room: Room) -> Row:
        done = [0.0]

        def progress(tiles: int, total: int) -> None:
            self.advance(tiles / total - done[0])
            done[0] = tiles / total

        try:
            return self._done(name, path, partial(room.taken, path), progress)
        except (_TakenFolderError, NewerFormatError) as error:
            return Row(name, "failed", str(error))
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
        is_stale = (self.out / name / DOCUMENT_FILE).exists()
        return Row(name, "failed", cause + " (its folder is from an earlier run)" * is_stale)

    def _done(
        self,
        name: str,
        path: Path,
        room: Callable[[], AbstractContextManager[None]],
        progress: Callable[[int, int], None],
    ) -> Row:
        folder, settings = self.out / name, self.settings.of(name)
        earlier, replaced = earlier_document(folder), None
        if earlier and not is_same(path, earlier["provenance"]["input"]):
            _require_same_slide(path, earlier["provenance"]["input"], folder)
            replaced = earlier
        elif earlier and not self.redo and earlier["complete"] and is_whole(folder):
            method = self.analyzer.method(settings)
            if all(earlier["provenance"][key] == value for key, value in method.items()):
                return Row.of(name, earlier, reused=True)
        with room():
            result = self.analyzer.analyze(path, **vars(settings), progress=progress)
        if replaced:
            kept = keep_earlier(folder, replaced).relative_to(self.out)
            warning = f"an earlier picture had this name; its result is kept in {kept}"
            result = replace(result, warnings=(*result.warnings, warning))
        return Row.of(name, outline_of(save(result, folder, name), name))


class _TakenFolderError(InputError):
    pass


def _require_same_slide(path: Path, recorded: Document, folder: Path) -> None:
    """Two days' folders may each have a `slide1.jpg`, and one must not replace the other."""
    other = Path(recorded["path"] or path)
    if path.exists() and other.exists() and not other.samefile(path):
        raise _TakenFolderError(f"{folder} holds the result of another file, {other}; change --out")

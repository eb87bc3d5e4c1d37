"""Apply files of corrections, from the report or from QuPath, to a folder of results."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from exine.errors import InputError
from exine.geojson import read_features
from exine.inputs import result_folders
from exine.result import Result
from exine.results import qupath
from exine.results.corrections import Correction, Log, parse_corrections, well_named
from exine.results.document import model_result, read_document, require_known_format
from exine.results.folder import current_log, write
from exine.typed import read_json, reading

Note = Callable[[str], None]


@dataclass(frozen=True)
class _Slide:
    folder: Path
    file: str
    sha256: str


class Reviewer:
    def __init__(self, results: Path, note: Note) -> None:
        self._note, self._slides = note, []
        self._unwritten: dict[_Slide, Log] = {}
        for folder in result_folders(results):
            document = read_document(folder)
            sha256 = document["provenance"]["input"]["sha256"]
            self._slides.append(slide := _Slide(folder, document["file"], sha256))
            log = current_log(folder, document, note)
            if document["review_sha256"] != log.digest(sha256):
                self._unwritten[slide] = log
        if not self._slides:
            raise InputError(f"{results} holds no results; give the --out of exine analyze")

    def applied(self, paths: Sequence[Path]) -> Iterator[tuple[Path, str, Result]]:
        """Each slide that has new corrections, once it is written. First, all are checked."""
        # The oldest first, so that a person's last word stands.
        for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns):
            with reading(path):
                self._read(path)
        for slide, log in self._unwritten.items():
            model = model_result(read_document(slide.folder), slide.folder)
            yield slide.folder, slide.file, write(model, log, slide.folder, slide.file)

    def _read(self, path: Path) -> None:
        document = read_json(path)
        is_from_report = isinstance(document, dict) and "corrections" in document
        features = [] if is_from_report else read_features(path)
        slide = self._named_in(document) if is_from_report else self._exported(path, features)
        log = self._unwritten.setdefault(slide, Log(slide.folder))
        shown = log.applied(model_result(read_document(slide.folder)))
        corrections: list[Correction] = (
            well_named(parse_corrections(document["corrections"]), shown)
            if is_from_report
            else qupath.changes_in(features, shown, lambda line: self._note(f"{path}: {line}"))
        )
        log.add(slide.sha256, corrections)

    def _named_in(self, document: dict[str, str]) -> _Slide:
        require_known_format(document)
        same = [slide for slide in self._slides if slide.sha256 == document["sha256"]]
        named = [slide for slide in same if slide.file == document["file"]]
        if len(found := named or same) != 1:
            raise InputError(f"it corrects {document['file']}, which is not among these results")
        return found[0]

    def _exported(self, path: Path, features: list[dict[str, object]]) -> _Slide:
        by_key = {qupath.slide_key(slide.file, slide.sha256): slide for slide in self._slides}
        if known := [by_key[key] for key in qupath.slide_keys(features) if key in by_key]:
            return known[0]
        if qupath.has_our_ids(features):
            raise InputError("it was made from a slide that is not among these results")
        inside = [slide for slide in self._slides if slide.folder.samefile(path.parent)]
        stem = path.stem.partition(" - ")[0]
        names = [(slide, PurePosixPath(slide.file)) for slide in self._slides]
        if len(found := inside or [s for s, name in names if stem in (name.name, name.stem)]) != 1:
            raise InputError("cannot tell which slide it is of; put it in that slide's folder")
        return found[0]

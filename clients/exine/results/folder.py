"""One slide's folder of results."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from exine.files import PARTIAL_FILES, write_together
from exine.geojson import read_features
from exine.inputs import EARLIER_FOLDER
from exine.pictures import encoded
from exine.result import Result
from exine.results.corrections import Log, made_in, same_grains
from exine.results.document import (
    DOCUMENT_FILE,
    PICTURES_FILE,
    Document,
    document_of,
    earlier_document,
    model_result,
    pictures_of,
    read_document,
)
from exine.results.qupath import GEOJSON_FILE, changes_in, geojson_bytes
from exine.results.report import REPORT_FILE, report_html
from exine.results.tables import csv_bytes, plain_values
from exine.typed import reading

_FILES = ("grains.csv", "overview.jpg", GEOJSON_FILE, PICTURES_FILE, REPORT_FILE, DOCUMENT_FILE)
_SAME_PICTURE_SHARE = 0.8


def is_whole(folder: Path) -> bool:
    return all((folder / name).is_file() and (folder / name).stat().st_size for name in _FILES)


def load(folder: str | os.PathLike[str]) -> Result:
    """A result that `exine analyze` or `Result.save` wrote, with its corrections."""
    folder = Path(folder)
    document = read_document(folder)
    return current_log(folder, document).applied(model_result(document, folder))


def current_log(
    folder: Path, document: Document, note: Callable[[str], None] = lambda _: None
) -> Log:
    """With the changes in `grains.geojson`, if a person has saved over it."""
    log, path = Log(folder), folder / GEOJSON_FILE
    if (
        path.exists()
        and hashlib.sha256(path.read_bytes()).hexdigest() != document["geojson_sha256"]
    ):
        shown = log.applied(model_result(document))
        with reading(path):
            changes = changes_in(read_features(path), shown, note)
        log.add(document["provenance"]["input"]["sha256"], changes)
    return log


def keep_earlier(folder: Path, earlier: Document) -> Path:
    """Copy the folder's result into a subfolder, before that of another picture replaces it."""
    kept = folder / EARLIER_FOLDER / earlier["provenance"]["input"]["sha256"][:12]
    ignored = shutil.ignore_patterns(EARLIER_FOLDER, PARTIAL_FILES)
    return shutil.copytree(
        folder, kept, ignore=ignored, copy_function=shutil.copyfile, dirs_exist_ok=True
    )


def save(result: Result, folder: Path, file: str) -> Result:
    """Replace the folder's result. A person's corrections are kept, and applied to the new one."""
    model, sha256 = result.model, result.provenance["input"]["sha256"]
    earlier = earlier_document(folder)
    log = current_log(folder, earlier) if earlier else Log(folder)
    if earlier and log.by_input and sha256 not in log.by_input:
        before = model_result(earlier)
        alike = (same_grains(before.boxes, model.boxes) >= 0).sum()
        made = log.by_input.get(before.provenance["input"]["sha256"])
        if made is not None and alike >= _SAME_PICTURE_SHARE * max(before.total, 1):
            log.add(sha256, made)
    if result.review and sha256 not in log.by_input:
        log.add(sha256, made_in(result))
    if log.by_input and sha256 not in log.by_input:
        warning = "the corrections in review.json were made on another picture, and are not applied"
        model = replace(model, warnings=tuple(dict.fromkeys([*model.warnings, warning])))
    return write(model, log, folder, file)


def write(model: Result, log: Log, folder: Path, file: str) -> Result:
    result = log.applied(model)
    columns = {name: plain_values(name, column) for name, column in result.table.items()}
    geojson = geojson_bytes(result, file)
    document = document_of(result, file) | {
        "geojson_sha256": hashlib.sha256(geojson).hexdigest(),
        "review_sha256": log.digest(model.provenance["input"]["sha256"]),
    }
    contents = (
        csv_bytes(list(columns), zip(*columns.values(), strict=True)),
        encoded(result.picture()),
        geojson,
        pictures_of(result),
        report_html(result, file).encode(errors="backslashreplace"),
        json.dumps(document).encode(),
    )
    folder.mkdir(parents=True, exist_ok=True)
    for leftover in folder.glob(PARTIAL_FILES):
        leftover.unlink()
    if log.by_input:
        log.write()
    write_together(folder, dict(zip(_FILES, contents, strict=True)))
    return result

"""`result.json` and `pictures.npz`, which together hold all of a result."""

import io
import zipfile
from dataclasses import asdict
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from exine.errors import InputError, NewerFormatError
from exine.overview import Overview
from exine.result import Result
from exine.results.tables import plain_values, significant
from exine.typed import read_json, reading

FORMAT_VERSION = 1
DOCUMENT_FILE, PICTURES_FILE = "result.json", "pictures.npz"

Document = dict[str, Any]


def require_known_format(document: Document) -> Document:
    if document["format_version"] > FORMAT_VERSION:
        raise NewerFormatError
    return document


def read_document(folder: Path) -> Document:
    with reading(folder / DOCUMENT_FILE):
        return require_known_format(read_json(folder / DOCUMENT_FILE))


def earlier_document(folder: Path) -> Document | None:
    """None if there is none, or only a damaged one."""
    try:
        return read_document(folder)
    except NewerFormatError:
        raise
    except InputError:
        return None


def document_of(result: Result, file: str) -> Document:
    document = outline_of(result, file)
    document |= {"provenance": result.provenance, "grains": _grains(result)}
    if result.review:
        document["model"] = {"counts": result.model.counts, "grains": _grains(result.model)}
    return document


def outline_of(result: Result, file: str) -> Document:
    """The part of the document that a batch's summary is made from."""
    document = {
        "format_version": FORMAT_VERSION,
        "file": file,
        "complete": result.complete,
        "problems": result.problems,
        "warnings": result.warnings,
        "total": result.total,
        "counts": result.counts,
        "area_mm2": significant(result.area_mm2),
        "figures": [
            {k: significant(v) for k, v in asdict(line).items()} for line in result.figures
        ],
    }
    if review := result.review:
        document["review"] = {
            "checked": int(review.checked.sum()),
            "rejected": len(review.rejected),
        }
    return document


def pictures_of(result: Result) -> bytes:
    thumbnails, content = result.model.thumbnails, io.BytesIO()
    np.savez(
        content,
        overview=np.frombuffer(result.overview.jpeg, np.uint8),
        downsample=result.overview.downsample,
        thumbnails=np.frombuffer(b"".join(thumbnails), np.uint8),
        ends=np.cumsum([0, *map(len, thumbnails)]),
    )
    return content.getvalue()


def model_result(document: Document, folder: Path | None = None) -> Result:
    """The model's own answer, with the pictures in `folder`. The chances are not stored."""
    own = document.get("model", document)
    grains, count = own["grains"], len(own["grains"])

    def column(key: str, kind: type, missing: object = None) -> Any:
        return np.array([grain.get(key, missing) for grain in grains], kind)

    overview, thumbnails = _pictures(folder) if folder else (Overview.blank(), [b""] * count)
    return Result(
        boxes=column("box", float).reshape(-1, 4),
        scores=column("score", float),
        species=column("species", str),
        species_scores=column("species_score", float),
        nearest_species=column("nearest_species", str),
        chances=np.zeros((count, 0)),
        planes=column("plane", int, -1),
        thumbnails=np.array(thumbnails, object),
        possible_species=tuple(own["counts"]),
        problems=tuple(document["problems"]),
        warnings=tuple(document["warnings"]),
        provenance=document["provenance"],
        overview=overview,
    )


def _grains(result: Result) -> list[dict[str, Any]]:
    columns = {name: plain_values(name, column) for name, column in result.table.items()}
    corners = [columns.pop(name) for name in ("x0", "y0", "x1", "y1")]
    columns = {"box": list(zip(*corners, strict=True)), **columns}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _pictures(folder: Path) -> tuple[Overview, list[bytes]]:
    with reading(folder / PICTURES_FILE), (folder / PICTURES_FILE).open("rb") as file:
        try:
            stored = dict(np.load(file))
        except (zipfile.BadZipFile, EOFError) as error:
            raise InputError("it is damaged; analyse the slide again, with --redo") from error
    pixels = cv2.imdecode(stored["overview"], cv2.IMREAD_COLOR_RGB)
    assert pixels is not None  # The archive has checksums.
    parts = np.split(stored["thumbnails"], stored["ends"])[1:-1]
    return Overview(pixels, int(stored["downsample"])), [part.tobytes() for part in parts]

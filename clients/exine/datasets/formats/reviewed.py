"""The results of `exine analyze` that a person has reviewed."""

from pathlib import Path
from typing import Any

from exine.datasets.dataset import ANY_GRAIN, Annotated, Dataset, Label
from exine.datasets.tree import Tree
from exine.errors import InputError
from exine.inputs import result_folders
from exine.result import UNCLASSIFIED, UNKNOWN, Result
from exine.results.document import model_result, read_document
from exine.results.folder import current_log
from exine.source import is_same

HOLOGRAM_PICTURE = "prepared.png"


def read(tree: Tree, chosen: Path | None) -> Dataset | None:
    dataset, unreviewed, modalities = Dataset("reviewed results"), 0, set()
    for folder in [] if chosen else result_folders(tree.root):
        document = read_document(folder)
        result = current_log(folder, document).applied(model_result(document))
        if not result.review:
            unreviewed += 1
            continue
        dataset.modality = result.provenance["modality"]
        modalities.add(dataset.modality)
        try:
            dataset.images.append(_annotated(folder, result))
        except InputError as error:
            dataset.problems.append(f"{folder}: {error}")
    if len(modalities) > 1:
        dataset.problems.append(f"{tree.root}: mixes optical images and holograms")
    if modalities and unreviewed:
        dataset.notes.append(f"left out {unreviewed} slide(s) that nobody has reviewed")
    if not modalities and unreviewed and not tree.images:
        raise InputError(
            f"{tree.root}: no slide has been reviewed; save corrections in a report.html, and "
            "apply them with exine review"
        )
    return dataset if modalities else None


def find_source(folder: Path, recorded: dict[str, Any]) -> Path:
    """Where it was, or at the same place beside the results if both have been moved."""
    if not recorded["path"]:
        raise InputError("it was made from an array, so there is no file to learn from")
    path = Path(recorded["path"])
    tails = [Path(*path.parts[start:]) for start in range(len(path.parts) - 1, 0, -1)]
    beside = (above / tail for above in folder.absolute().parents for tail in tails)
    for candidate in (path, *beside):
        if candidate.is_file() and is_same(candidate, recorded):
            return candidate
    raise InputError(f"its slide {path} is gone or has changed; put it back, or beside the results")


def _annotated(folder: Path, result: Result) -> Annotated:
    assert result.review
    if result.provenance["modality"] == "optical":
        path = find_source(folder, result.provenance["input"])
    elif not (path := folder / HOLOGRAM_PICTURE).exists():
        raise InputError("a hologram's corrections must first be applied, with exine review")
    grains = zip(result.boxes.tolist(), result.species.tolist(), result.review.checked, strict=True)
    labels = [
        Label(tuple(box), ANY_GRAIN if name in (UNKNOWN, UNCLASSIFIED) else name, str(folder), sure)
        for box, name, sure in grains
    ]
    is_partial = bool(result.region) or not result.complete
    return Annotated(path, labels, mpp=result.provenance["mpp"], is_partial=is_partial)

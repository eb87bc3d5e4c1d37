"""Recognise a data set's format, and check it against its images before any long work."""

import math
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from exine.datasets.dataset import ABOUT_FILE, FORMAT_VERSION, Annotated, Dataset, Label
from exine.datasets.formats import coco, folders, imagej, qupath, reviewed, voc, yolo
from exine.datasets.tree import Tree, reporting
from exine.errors import InputError, LimitError, NewerFormatError
from exine.modality import IN_WORDS
from exine.slides import open_slide
from exine.source import digest
from exine.typed import Spellings, read_json

_READERS = (reviewed.read, coco.read, voc.read, qupath.read, imagej.read, yolo.read, folders.read)


def read_dataset(path: Path) -> Dataset:
    """From a folder, or from one file of labels. Every box is then in pixels, and in its image.

    Raises `InputError` that lists the problems by file and line.
    """
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    chosen = path if path.is_file() else None
    root = path.parent if chosen else path
    tree = Tree(
        root.absolute().parent if chosen and root.absolute().name == "annotations" else root
    )
    dataset = next(filter(None, (read(tree, chosen) for read in _READERS)), None)
    if dataset is None:
        raise InputError(
            f"{path}: found no labels (YOLO, COCO, Pascal VOC, QuPath GeoJSON or ImageJ regions) "
            "and no folders of images named for their species"
        )
    _read_modality(dataset, tree)
    for image_path, count in Counter(image.path for image in dataset.images).items():
        if count > 1:
            dataset.problems.append(f"{image_path}: {count} files of labels claim this image")
    spelling = Spellings()
    for image in dataset.images:
        image.species = image.species and spelling(image.species)
        image.labels = [replace(label, name=spelling(label.name)) for label in image.labels]
        _check(dataset, image)
    used = {image.path.absolute() for image in dataset.images}
    if unlabelled := sorted(path for path in tree.images if path.absolute() not in used):
        dataset.notes.append(
            f"left out {len(unlabelled)} image(s) with no labels, such as {unlabelled[0]}"
        )
    for name in sorted(set(map(spelling, dataset.declared)) - set(dataset.classes)):
        dataset.notes.append(f"the class {name} is empty, and is left out")
    if not dataset.problems and not any(image.labels or image.species for image in dataset.images):
        dataset.problems += [f"{path}: holds no box", *dataset.notes]
    dataset.require_sound()
    return dataset


def _read_modality(dataset: Dataset, tree: Tree) -> None:
    kinds = set()
    for file in (file for file in tree.files if file.name == ABOUT_FILE):
        with reporting(dataset, file):
            about = read_json(file)
            if about["format_version"] > FORMAT_VERSION or about["modality"] not in IN_WORDS:
                raise NewerFormatError
            dataset.modality = about["modality"]
            kinds.add(IN_WORDS[dataset.modality])
    if len(kinds) > 1:
        dataset.problems.append(f"{tree.root}: mixes {' and '.join(sorted(kinds))}")


def _check(dataset: Dataset, image: Annotated) -> None:
    try:
        with open_slide(image.path) as slide:
            image.size, scanned_origin = (slide.width, slide.height), slide.scanned[:2]
    except (InputError, LimitError) as error:
        dataset.problems.append(f"{image.path}: {error}")
        return
    image.digest = digest(image.path)
    extent = "{} x {}".format(*image.size)
    if image.claimed_size not in (None, image.size):
        claim = "{} x {}".format(*image.claimed_size or ())
        dataset.problems.append(f"{image.path}: is {extent}, but its labels are for {claim}")
        return
    scale = np.tile(image.size, 2) if image.frame == "shares" else 1
    shift = np.tile(scanned_origin, 2) if image.frame == "scanned" else 0
    kept: dict[tuple[object, ...], Label] = {}
    for label, box in zip(image.labels, image.boxes * scale + shift, strict=True):
        clipped = box.clip(0, image.size * 2)
        area, inside = (math.prod((b[2:] - b[:2]).clip(min=0)) for b in (box, clipped))
        if not math.isfinite(area) or inside < 0.1 * area:
            corners = ", ".join(f"{value:.0f}" for value in box)
            dataset.problems.append(
                f"{label.origin}: the box ({corners}) is outside its {extent} image"
            )
        elif (clipped[2:] - clipped[:2]).min() < 2:
            dataset.notes.append(f"{label.origin}: left out a box that is under 2 px wide or high")
        else:
            kept[label.name, *clipped] = replace(label, box=tuple(clipped.tolist()))
    image.labels, image.frame = list(kept.values()), "pixels"

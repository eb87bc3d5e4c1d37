"""Recognise a data set's format, and check it against its images before any long work."""

import math
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from exine.datasets.dataset import ABOUT_FILE, FORMAT_VERSION, Annotated, Dataset, Label
from exine.datasets.formats import coco, folders, imagej, qupath, reviewed, voc, yolo
from exine.datasets.tree import Tree, reporting
from exine.errors import ExineError, InputError, LimitError, NewerFormatError
from exine.modality import IN_WORDS
from exine.several import Room, several_at_once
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
    for image, origin in zip(dataset.images, several_at_once(_opened, dataset.images), strict=True):
        image.species = image.species and spelling(image.species)
        image.labels = [replace(label, name=spelling(label.name)) for label in image.labels]
        if isinstance(origin, ExineError):
            dataset.problems.append(f"{image.path}: {origin}")
        else:
            _check(dataset, image, origin)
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


def _opened(image: Annotated, room: Room) -> tuple[int, int] | ExineError:
    """Note the image's size and digest. Gives the corner of its scanned area, or its fault."""
    try:
        with room.taken(image.path), open_slide(image.path) as slide:
            image.size, image.digest = (slide.width, slide.height), digest(image.path)
            return slide.scanned[:2]
    except (InputError, LimitError) as error:
        return error


def _check(dataset: Dataset, image: Annotated, scanned_origin: tuple[int, int]) -> None:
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

"""YOLO: a text file for each image, with a class number and a box or outline on each line."""

import os
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from exine.datasets.dataset import ANY_GRAIN, Annotated, Dataset, Label
from exine.datasets.tree import SPLITS, Tree, no_image, reporting
from exine.errors import InputError

_NAME_FILES = ("classes.txt", "obj.names", "classes.names")


def read(tree: Tree, chosen: Path | None) -> Dataset | None:
    configs = (
        [chosen] if chosen else [f for f in tree.ending(".yaml", ".yml") if f.parent == tree.root]
    )
    config = next((c for c in map(_config, configs) if "names" in c), {})
    texts = [text for text in tree.ending(".txt") if text.name not in _NAME_FILES]
    paired = {text: tree.image_for(text, text.stem) for text in texts}
    if not config and (chosen or not any(paired.values())):
        return None

    dataset = Dataset("YOLO")
    with reporting(dataset, tree.root):
        names = _class_names(tree, config)
        dataset.declared = list(names.values())
        splits = _splits(tree, config)
        for text, image in paired.items():
            with reporting(dataset, text):
                if image:
                    lines = text.read_text("utf-8-sig").splitlines()
                    split = splits.get(os.path.abspath(image)) or tree.split_of(image)  # noqa: PTH100
                    labels = _labels(dataset, text, lines, names)
                    dataset.images.append(Annotated(image, labels, split, frame="shares"))
                elif _holds_boxes(text):
                    raise no_image(text.stem)
    return dataset


def _config(path: Path) -> dict[str, Any]:
    if path.suffix.lower() not in (".yaml", ".yml"):
        return {}
    try:
        # Every value stays text: a class named "no" or "01" is neither false nor one.
        loaded = yaml.load(path.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from error
    return loaded if isinstance(loaded, dict) else {}


def _class_names(tree: Tree, config: dict[str, Any]) -> dict[int, str]:
    names = config.get("names", [])
    if not names and (files := [file for file in tree.files if file.name in _NAME_FILES]):
        names = [line for line in files[0].read_text("utf-8-sig").splitlines() if line.strip()]
    numbered = names.items() if isinstance(names, dict) else enumerate(names)
    return {int(number): name for number, name in numbered} or {0: ANY_GRAIN}


def _splits(tree: Tree, config: dict[str, Any]) -> dict[str, str]:
    """The split of each image that the configuration places, by absolute path."""
    splits: dict[str, str] = {}
    # Training last: some sets name the same folder for both, which is no split at all.
    for key in sorted(
        config.keys() & SPLITS.keys(), reverse=True, key=lambda k: SPLITS[k] != "train"
    ):
        for entry in filter(None, config[key] if isinstance(config[key], list) else [config[key]]):
            # Roboflow writes "../train/images" for a folder that lies beside the file.
            place = tree.root / entry.replace("\\", "/").removeprefix("../")
            if place.is_file():
                listed = place.read_text("utf-8-sig").splitlines()
                images = [tree.image_for(place, line.strip()) for line in listed]
            else:
                images = [image for image in tree.images if image.is_relative_to(place)]
            splits |= {os.path.abspath(image): SPLITS[key] for image in images if image}  # noqa: PTH100
    return splits


def _holds_boxes(text: Path) -> bool:
    words = text.read_text("utf-8-sig", "replace").split()
    return len(words) >= 5 and words[0].isdigit()


def _labels(dataset: Dataset, text: Path, lines: list[str], names: dict[int, str]) -> list[Label]:
    labels = []
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.startswith("#"):
            continue
        with reporting(dataset, f"{text}:{number}"):
            kind, *values = map(float, line.split())
            if kind not in names:
                raise ValueError(f"class {kind:g} has no name; the data set names {len(names)}")
            if len(values) in (4, 5):  # A fifth is a model's confidence.
                x, y, width, height = values[:4]
                box = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
            elif len(values) >= 6 and len(values) % 2 == 0:
                points = np.reshape(values, (-1, 2))
                box = (*points.min(0), *points.max(0))
            else:
                raise ValueError(f"expected a class and 4 numbers, or an outline, not {line!r}")
            labels.append(Label(box, names[int(kind)], f"{text}:{number}"))
    return labels

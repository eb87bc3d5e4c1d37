"""COCO: JSON files that each list images, categories and annotations."""

import json
from pathlib import Path
from typing import Any

from exine.datasets.dataset import ANY_GRAIN, Annotated, Dataset, Label
from exine.datasets.tree import Tree, no_image, reporting


def read(tree: Tree, chosen: Path | None) -> Dataset | None:
    files = [chosen] if chosen else tree.ending(".json")
    files = [
        f
        for f in files
        if f.suffix.lower() == ".json" and b'"annotations"' in f.read_bytes().replace(b"\0", b"")
    ]
    if not files:
        return None
    dataset = Dataset("COCO")
    for file in files:
        with reporting(dataset, file):
            _read_file(dataset, tree, file, json.loads(file.read_bytes()))
    return dataset


def _read_file(dataset: Dataset, tree: Tree, file: Path, document: dict[str, Any]) -> None:
    # Each file has ids of its own, so only the names leave this function.
    names = {
        category["id"]: str(category["name"] or ANY_GRAIN) for category in document["categories"]
    }
    parents = {category.get("supercategory") for category in document["categories"]}
    dataset.declared += [name for name in names.values() if name not in parents]
    images: dict[object, Annotated | None] = {}
    for entry in document["images"]:
        images[entry["id"]] = None
        with reporting(dataset, f"{file}: image {entry['id']}"):
            if not (path := tree.image_for(file, entry["file_name"])):
                raise no_image(entry["file_name"])
            size = int(entry.get("width") or 0), int(entry.get("height") or 0)
            split = tree.split_of(file, by_name=True) or tree.split_of(path)
            images[entry["id"]] = Annotated(
                path, split=split, claimed_size=size if all(size) else None
            )
    dataset.images += filter(None, images.values())
    for position, entry in enumerate(document["annotations"], 1):
        origin = f"{file}: annotation {entry.get('id', position)}"
        with reporting(dataset, origin):
            if entry["category_id"] not in names:
                raise ValueError(f"category {entry['category_id']} is not among the categories")
            if entry["image_id"] not in images:
                raise ValueError(f"image {entry['image_id']} is not among the images")
            x, y, width, height = map(float, entry["bbox"])
            if (image := images[entry["image_id"]]) and not entry.get("iscrowd"):
                box = (x, y, x + width, y + height)
                image.labels.append(Label(box, names[entry["category_id"]], origin))

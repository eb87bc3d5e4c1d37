"""QuPath: a GeoJSON file for each image."""

from collections import Counter
from pathlib import Path

from exine.datasets.dataset import ANY_GRAIN, Annotated, Dataset, Label
from exine.datasets.tree import Tree, no_image, reporting
from exine.geojson import class_of, feature_boxes, read_features
from exine.result import UNCLASSIFIED, UNKNOWN


def read(tree: Tree, chosen: Path | None) -> Dataset | None:
    files = [file for file in tree.ending(".geojson") if chosen in (None, file)]
    if not files:
        return None
    dataset = Dataset("QuPath GeoJSON")
    for file in files:
        with reporting(dataset, file):
            if not (path := tree.image_for(file, file.stem, file.stem.partition(" - ")[0])):
                raise no_image(file.stem)
            labels = _labels(dataset, file)
            dataset.images.append(Annotated(path, labels, tree.split_of(path), frame="scanned"))
    return dataset


def _labels(dataset: Dataset, file: Path) -> list[Label]:
    labels, skipped = [], Counter[str]()
    for position, feature in enumerate(read_features(file), 1):
        with reporting(dataset, origin := f"{file}: feature {position}"):
            name, boxes = class_of(feature), feature_boxes(feature)
            if not boxes or name.endswith("*"):
                skipped[name if name.endswith("*") else feature["geometry"]["type"]] += 1
                continue
            name = ANY_GRAIN if name in ("", UNKNOWN, UNCLASSIFIED) else name
            labels += [Label(box, name, origin) for box in boxes]
    dataset.notes += [f"{file}: passed over {count} of {kind}" for kind, count in skipped.items()]
    return labels

"""QuPath: a GeoJSON file for each image."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from exine.datasets.dataset import ANY_GRAIN, Annotated, Dataset, Label
from exine.datasets.tree import Tree, no_image, reporting


def qupath_feature(box: Sequence[float], name: str) -> dict[str, object]:
    x0, y0, x1, y1 = box
    ring = [[x0, y0], [x1, y0], [x1, y1], [x0, y1], [x0, y0]]
    return {
        "type": "Feature",
        "geometry": {"type": "Polygon", "coordinates": [ring]},
        "properties": {"objectType": "annotation", "classification": {"name": name}},
    }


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
    document = json.loads(file.read_bytes())
    features = document if isinstance(document, list) else document.get("features", [document])
    labels, skipped = [], Counter[str]()
    for position, feature in enumerate(features, 1):
        with reporting(dataset, origin := f"{file}: feature {position}"):
            classification = (feature.get("properties") or {}).get("classification") or {}
            name = classification.get("name") or ": ".join(classification.get("names", []))
            shape, rings = feature["geometry"]["type"], feature["geometry"]["coordinates"]
            # QuPath marks the classes that are not objects, such as Region*, with a star.
            if shape not in ("Polygon", "MultiPolygon") or name.endswith("*"):
                skipped[name if name.endswith("*") else shape] += 1
                continue
            for outline, *_ in rings if shape == "MultiPolygon" else [rings]:
                points = np.array(outline, float)[:, :2]
                labels.append(Label((*points.min(0), *points.max(0)), name or ANY_GRAIN, origin))
    dataset.notes += [f"{file}: passed over {count} of {kind}" for kind, count in skipped.items()]
    return labels

"""GeoJSON features, as QuPath reads and writes them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from exine.typed import read_json

Feature = dict[str, Any]
AREAS = ("Polygon", "MultiPolygon")


def box_feature(box: Sequence[float], name: str) -> Feature:
    x0, y0, x1, y1 = box
    ring = [[x0, y0], [x1, y0], [x1, y1], [x0, y1], [x0, y0]]
    return {
        "type": "Feature",
        "geometry": {"type": "Polygon", "coordinates": [ring]},
        "properties": {"objectType": "annotation", "classification": {"name": name}},
    }


def read_features(path: Path) -> list[Feature]:
    """From a collection, a list, one feature or a bare geometry."""
    document = read_json(path)
    found = document if isinstance(document, list) else document.get("features", [document])
    return [entry if "geometry" in entry else {"geometry": entry} for entry in found]


def class_of(feature: Feature) -> str:
    """Empty if it has none. QuPath ends a class that is no object, such as `Region*`, in a star."""
    classification = (feature.get("properties") or {}).get("classification") or {}
    return classification.get("name") or ": ".join(classification.get("names", []))


def feature_boxes(feature: Feature) -> list[tuple[float, ...]]:
    """The box around each part of an area. A point or a line has none."""
    shape = feature["geometry"]["type"]
    if shape not in AREAS:
        return []
    rings = feature["geometry"]["coordinates"]
    outlines = [
        np.array(r[0], float)[:, :2] for r in (rings if shape == "MultiPolygon" else [rings])
    ]
    return [(*points.min(0).tolist(), *points.max(0).tolist()) for points in outlines]

"""A region of interest. A grain is in it if its centre is."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import shapely
import shapely.affinity
import shapely.geometry

from exine.arrays import Floats, Indices
from exine.boxes import centres
from exine.errors import InputError
from exine.geojson import AREAS, class_of, read_features
from exine.typed import reading


@dataclass(frozen=True)
class Region:
    shape: shapely.geometry.base.BaseGeometry

    @classmethod
    def recorded(cls, record: dict[str, Any]) -> "Region":
        return cls(shapely.geometry.shape(record))

    def record(self) -> dict[str, Any]:
        return json.loads(shapely.to_geojson(self.shape))

    def on(self, scanned: Sequence[int]) -> "Region":
        """From a viewer's coordinates to those of a slide with that scanned area, and within it."""
        moved = shapely.affinity.translate(self.shape, *scanned[:2])
        if not (inside := moved.intersection(_rectangle(scanned))).area:
            size = f"{scanned[2] - scanned[0]} x {scanned[3] - scanned[1]}"
            raise InputError(f"the region of interest lies outside the {size} px of the slide")
        return Region(inside)

    def holds(self, boxes: Floats) -> Indices:
        return shapely.intersects_xy(self.shape, centres(boxes))

    def touches(self, box: Sequence[float]) -> bool:
        return self.shape.intersects(_rectangle(box))

    def outlines(self) -> list[Floats]:
        rings = shapely.get_rings(shapely.get_parts(self.shape))
        return [np.asarray(ring.coords) for ring in rings]


def _rectangle(box: Sequence[float]) -> shapely.Polygon:
    x0, y0, x1, y1 = box
    return shapely.box(x0, y0, x1, y1)


def read_region(path: str | os.PathLike[str]) -> Region:
    """All areas in a GeoJSON file, less those of the class `Ignore*`. Detections are no areas."""
    wanted: list[shapely.Geometry] = []
    ignored: list[shapely.Geometry] = []
    with reading(path):
        for feature in read_features(Path(path)):
            kind = (feature.get("properties") or {}).get("objectType", "annotation")
            if kind == "annotation" and feature["geometry"]["type"] in AREAS:
                try:
                    area = shapely.from_geojson(json.dumps(feature["geometry"]))
                except shapely.errors.GEOSException as error:
                    raise InputError(f"an outline is malformed ({error})") from error
                area = shapely.make_valid(area, method="structure", keep_collapsed=False)
                (ignored if class_of(feature).lower() == "ignore*" else wanted).append(area)
        if not (shape := shapely.union_all(wanted).difference(shapely.union_all(ignored))).area:
            raise InputError("it holds no area; draw a rectangle or a polygon around what to count")
    return Region(shape)

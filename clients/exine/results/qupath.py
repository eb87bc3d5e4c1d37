"""`grains.geojson`: out to QuPath, and back with a person's changes.

QuPath keeps each object's id, a UUID. Ours tell the slide, the run and the species as they were
written, so an export shows what a person changed, even if the result has moved on since.
"""

import hashlib
import json
import math
from collections import Counter
from collections.abc import Callable

import numpy as np

from exine.arrays import Floats
from exine.boxes import diameters
from exine.errors import InputError
from exine.geojson import Feature, box_feature, class_of, feature_boxes
from exine.overview import colours_of
from exine.result import UNCLASSIFIED, Result
from exine.results.corrections import (
    Correction,
    boxes_of,
    parse_corrections,
    same_grains,
    well_named,
)

GEOJSON_FILE = "grains.geojson"
_SLIDE, _RUN, _SPECIES = slice(0, 8), slice(9, 13), slice(24, 30)
_MARK = "-8000-8000-"
_LARGEST_GRAIN = 3
"""Times the largest that the model found. A larger shape is a region."""
_FEW_GRAINS = 10


def _key(value: object, digits: int) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:digits]


def slide_key(file: str, sha256: str) -> str:
    return _key([file, sha256], 8)


def slide_keys(features: list[Feature]) -> list[str]:
    """The most common first."""
    keys = Counter(str(feature.get("id"))[_SLIDE] for feature in features)
    return [key for key, _ in keys.most_common()]


def has_our_ids(features: list[Feature]) -> bool:
    return any(str(feature.get("id"))[13:24] == _MARK for feature in features)


def _run_key(result: Result) -> str:
    return _key(result.model.boxes.round(1).tolist(), 4)


def _species_key(name: str) -> str:
    # QuPath splits a name at each colon, and trims the parts.
    return _key("".join(name.split()), 6)


def geojson_bytes(result: Result, file: str) -> bytes:
    slide, colours = (
        slide_key(file, result.provenance["input"]["sha256"]),
        colours_of(result.counts),
    )
    run = _run_key(result)
    ids = {name: f"{slide}-{run}{_MARK}{_species_key(name)}" for name in result.counts}
    boxes = (result.boxes - result.provenance["scanned"][:2] * 2).round(1).tolist()
    numbers = np.column_stack([result.scores, result.species_scores, result.diameters_um])
    titles, features = ("Score", "Species score", "Diameter µm"), []
    rows = zip(boxes, result.species.tolist(), numbers.round(3).tolist(), strict=True)
    for row, (box, name, values) in enumerate(rows):
        feature = box_feature(box, name) | {"id": f"{ids[name]}{row:06x}"}
        feature["properties"] = {
            "objectType": "detection",
            "classification": {"name": name, "color": colours[name]},
            "measurements": {
                t: v for t, v in zip(titles, values, strict=True) if not math.isnan(v)
            },
        }
        features.append(feature)
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def changes_in(
    features: list[Feature], shown: Result, note: Callable[[str], None]
) -> list[Correction]:
    """What a person did in QuPath, as corrections to `shown`."""
    entries, untouched, runs, has_class = [], [], set(), []
    for feature in features:
        name, identity = class_of(feature), str(feature.get("id"))
        is_ours = has_our_ids([feature])
        runs |= {identity[_RUN]} if is_ours else set()
        for box in feature_boxes(feature):
            place = np.add(box, shown.provenance["scanned"][:2] * 2)
            entries.append(
                {"box": place, "species": None if name[-1:] == "*" else name or UNCLASSIFIED}
            )
            untouched.append(is_ours and identity[_SPECIES] == _species_key(name))
            has_class.append(is_ours or bool(name))
    if points := sum(not feature_boxes(feature) for feature in features):
        note(f"passed over {points} point(s) or line(s); draw a box around a grain to add it")
    every = well_named(parse_corrections(entries), shown)
    present = same_grains(shown.boxes, boxes_of(every))
    pairs = zip(present.tolist(), shown.species.tolist(), strict=True)
    if since := sum(at >= 0 and untouched[at] and every[at].species != now for at, now in pairs):
        note(f"{since} grain(s) were renamed since QuPath read them, and keep that name")
    touched = [
        (c, named) for c, named, same in zip(every, has_class, untouched, strict=True) if not same
    ]
    deleted = _deleted(shown.boxes[present < 0], shown, runs <= {_run_key(shown)}, note)
    return deleted + _named(touched, shown, note)


def _named(
    touched: list[tuple[Correction, bool]], shown: Result, note: Callable[[str], None]
) -> list[Correction]:
    boxes = boxes_of([correction for correction, _ in touched])
    rows = same_grains(boxes, shown.boxes)
    largest = _LARGEST_GRAIN * (diameters(shown.boxes).max() if shown.total else math.inf)
    is_region = (rows < 0) & (diameters(boxes) > largest)
    if is_region.any():
        note(f"passed over {is_region.sum()} shape(s) too large to be a grain")
    return [
        correction
        for (correction, has_class), row, too_large in zip(touched, rows, is_region, strict=True)
        if not too_large and (row < 0 or (has_class and correction.species != shown.species[row]))
    ]


def _deleted(
    missing: Floats, shown: Result, is_same_run: bool, note: Callable[[str], None]
) -> list[Correction]:
    if len(missing) and not is_same_run:
        note(f"it is from an earlier run, so the {len(missing)} grain(s) that it lacks are kept")
        return []
    if len(missing) > max(shown.total / 2, _FEW_GRAINS):
        raise InputError(
            f"it lacks {len(missing)} of the slide's {shown.total} grains; export all objects, "
            "with the class Ignore* on any that are no grains"
        )
    return [Correction(tuple(box), None) for box in missing.tolist()]

"""Model-drawn boxes for the images in species' folders, through the one pipeline."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from exine.analyzer import Analyzer
from exine.arrays import Floats, Indices, Pixels
from exine.boxes import diameters
from exine.datasets.dataset import Annotated, Dataset, Label
from exine.errors import ExineError, InputError, LimitError
from exine.framing import Framing
from exine.matching import match
from exine.result import Result
from exine.several import Room, several_at_once
from exine.slides import Slide, open_slide

_LARGEST_CROP_PX = 1000
_THUMBNAIL_PX = 64
_OUTLIER_DEVIATIONS = 6
_TWIN_IOU = 0.2
_SAME_SIZE = 0.12


@dataclass(frozen=True)
class SetAside:
    image: Annotated
    label: Label
    thumbnail: Pixels


def holds_crops(dataset: Dataset, analyzer: Analyzer) -> bool:
    """Whether the images each show one grain. On a slide, the grains are small and it is not."""
    votes = []
    for image in dataset.images[:: max(len(dataset.images) // 12, 1)]:
        if max(image.size) > _LARGEST_CROP_PX:
            votes.append(False)
            continue
        with open_slide(image.path) as slide:
            result = analyzer.analyze(slide, min_score=0.6)
            fills_it = _one_grain(slide, analyzer) is not None
        votes.append(fills_it or not (diameters(result.boxes) < min(image.size) / 3).any())
    return sum(votes) >= 0.4 * len(votes)


def label_crops(dataset: Dataset, analyzer: Analyzer, done: Callable[[], object]) -> None:
    """A classifier is served tight boxes, so each crop's margin must not count as grain."""

    def box_in(image: Annotated, room: Room) -> tuple[float, ...]:
        with room.taken(image.path), open_slide(image.path) as slide:
            return _one_grain(slide, analyzer) or (0, 0, *image.size)

    for image, box in zip(dataset.images, several_at_once(box_in, dataset.images), strict=True):
        image.labels = [Label(box, str(image.species), str(image.path))]
        done()


def _one_grain(crop: Slide, analyzer: Analyzer) -> tuple[float, ...] | None:
    zoom = 64 / max(crop.width, crop.height)
    size = max(round(crop.width * zoom), 1), max(round(crop.height * zoom), 1)
    small = cv2.resize(
        crop.read_region(0, 0, crop.width, crop.height), size, None, 0, 0, cv2.INTER_AREA
    )
    glass = np.median(small[[0, 0, -1, -1], [0, -1, 0, -1]], 0).tolist()
    margins = 16, 80 - size[1], 16, 80 - size[0]
    field = cv2.copyMakeBorder(small, *margins, cv2.BORDER_CONSTANT, value=glass)
    result = analyzer.analyze(field, grain_px=20)
    boxes = ((result.boxes - 16) / zoom).clip(0, [crop.width, crop.height] * 2)
    large = np.flatnonzero(diameters(boxes) * zoom > 26)
    return tuple(boxes[large[result.scores[large].argmax()]].tolist()) if len(large) else None


def add_served_boxes(dataset: Dataset, analyze: Callable[[Slide], Result]) -> None:
    """A classifier that knew only loosely drawn boxes would not know the detector's tight ones."""

    def twins(image: Annotated, room: Room) -> list[tuple[Label, Floats]]:
        with room.taken(image.path), dataset.open(image) as slide:
            found = analyze(slide).detections
        pairs = zip(match(found, image.boxes, _TWIN_IOU), found.boxes, strict=True)
        return [(image.labels[drawn], box) for drawn, box in pairs if drawn >= 0]

    images = [image for image in dataset.images if image.labels and image.split != "test"]
    some = images[:: max(len(images) // 4, 1)][:4]
    ratios = [
        np.divide(*diameters(np.array([label.box, box])))
        for pairs in several_at_once(twins, some)
        for label, box in pairs
    ]
    if 2 * len(ratios) <= sum(len(image.labels) for image in some):
        return
    if abs(np.log(looseness := np.median(ratios))) > _SAME_SIZE:
        dataset.notes.append(
            f"the drawn boxes are {looseness:.2f} times the size of the detector's, so each grain "
            "is learned in both"
        )
        for image, pairs in zip(images, several_at_once(twins, images), strict=True):
            image.labels += [replace(label, box=tuple(box)) for label, box in pairs]


def label_slides(
    dataset: Dataset, analyze: Callable[[Slide], Result], done: Callable[[], object]
) -> list[SetAside]:
    """Box every grain. In a species' folder, those that are unlike the rest are set aside."""

    def boxed(image: Annotated, room: Room) -> list[SetAside] | ExineError:
        name = image.species or dataset.declared[0]
        with room.taken(image.path):
            try:
                slide = open_slide(image.path)
            except (InputError, LimitError) as error:
                return error
            with slide:
                if not (result := analyze(slide)).complete:
                    raise InputError(f"{image.path}: {result.problems[0]}")
                labels = (Label(tuple(box), name, str(image.path)) for box in result.boxes.tolist())
                squares = (Framing(_THUMBNAIL_PX).square(slide, box) for box in result.boxes)
                return [SetAside(image, *grain) for grain in zip(labels, squares, strict=True)]

    found: dict[str | None, list[SetAside]] = defaultdict(list)
    images, dataset.images = dataset.images, []
    for image, outcome in zip(images, several_at_once(boxed, images), strict=True):
        done()
        if isinstance(outcome, ExineError):
            dataset.problems.append(f"{image.path}: {outcome}")
            continue
        dataset.images.append(image)
        if outcome:
            found[image.species] += outcome
        else:
            dataset.notes.append(f"{image.path}: no grain was found")
    aside = []
    for species, grains in found.items():
        odd = _outliers(grains) if species else np.zeros(len(grains), bool)
        for grain, is_odd in zip(grains, odd, strict=True):
            if is_odd:
                aside.append(grain)
            else:
                grain.image.labels.append(grain.label)
    return aside


def _outliers(grains: list[SetAside]) -> Indices:
    """By size and colour, against the rest of the same slide, so that its stain is no fault."""
    boxes = np.array([grain.label.box for grain in grains])
    traits = np.column_stack([np.log(diameters(boxes)), [_colour(g.thumbnail) for g in grains]])
    slides = np.array([str(grain.image.path) for grain in grains])
    offsets = traits - np.median(traits, 0)
    for slide in np.unique(slides):
        if (here := slides == slide).sum() >= 10:
            offsets[here] -= np.median(offsets[here], 0)
    spread = np.maximum(1.48 * np.median(np.abs(offsets), 0), [0.08, 0.15, 0.05, 0.05])
    return (np.abs(offsets) > _OUTLIER_DEVIATIONS * spread).any(1)


def _colour(thumbnail: Pixels) -> Floats:
    """The grain's optical density in green, and how much red and blue differ from that."""
    quarter = len(thumbnail) // 4
    middle = thumbnail[quarter:-quarter, quarter:-quarter].mean((0, 1))
    red, green, blue = -np.log((middle + 8) / (np.median(thumbnail[[0, -1]], (0, 1)) + 8))
    return np.array([green, red - green, blue - green])


def contact_sheet(aside: list[SetAside], most: int = 400) -> bytes:
    """A JPEG with rows of the grains that were set aside, under the name of each species."""
    columns, rows = 16, []
    for species in sorted({grain.label.name for grain in aside}):
        pictures = [grain.thumbnail for grain in aside if grain.label.name == species]
        rows.append(np.full((28, columns * _THUMBNAIL_PX, 3), 255, np.uint8))
        cv2.putText(rows[-1], f"{species}: {len(pictures)} set aside", (4, 20), 0, 0.6, (0, 0, 0))
        pictures = pictures[:most]
        pictures += [np.full_like(pictures[0], 255)] * (-len(pictures) % columns)
        rows += [np.hstack(pictures[i : i + columns]) for i in range(0, len(pictures), columns)]
    return cv2.imencode(".jpg", cv2.cvtColor(np.vstack(rows), cv2.COLOR_RGB2BGR))[1].tobytes()

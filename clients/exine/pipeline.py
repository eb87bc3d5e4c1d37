"""One slide from pixels to named grains. Every interface calls `analyze_slide`.

The stages are generators over `Connection.stream`, so reading, detecting and classifying run at
once, and each holds only a few requests.
"""

import math
from collections.abc import Callable, Iterator
from importlib.metadata import version

import numpy as np

from exine.arrays import Floats
from exine.boxes import Detections, sides
from exine.errors import InputError
from exine.overview import Overview
from exine.remote import RemoteClassifier, RemoteDetector, taught_modality
from exine.result import UNCLASSIFIED, UNKNOWN, Result
from exine.scale import find_levels, zoom_for
from exine.seams import merge_rows
from exine.settings import Settings
from exine.slides import Slide
from exine.slides.zoomed import ZoomedSlide
from exine.tiling import Tile, plan_tiles
from exine.v1.classifier_pb2 import Prediction

Progress = Callable[[int, int], None]
"""Called with the number of tiles that are done, and their total."""


def analyze_slide(
    slide: Slide,
    detector: RemoteDetector,
    classifier: RemoteClassifier | None,
    settings: Settings,
    progress: Progress | None = None,
    boxes: Floats | None = None,
) -> Result:
    mpp = settings.mpp or slide.mpp
    taught_modality([detector if boxes is None else None, classifier], [slide.modality])
    if classifier:
        classifier.require_scale(mpp)
    problems: list[str] = []
    overview = Overview.of(slide)
    if boxes is None:
        levels, scale_source = find_levels(
            slide, overview, detector, settings.grain_px, mpp, problems
        )
        zoom = zoom_for(detector, mpp)
        shown = slide if zoom == 1 else ZoomedSlide(slide, zoom)
        tiles = plan_tiles(shown, levels, settings.tile_px)
        searched = detector.detect(shown, tiles, problems, settings.min_score)
        found = merge_rows(_rows(slide, zoom, tiles, searched, progress))
    else:
        levels, scale_source = [], "boxes"
        found = iter([Detections(_checked(boxes, slide), np.ones(len(boxes)))])
    named = (
        classifier.classify(slide, found, mpp, problems)
        if classifier
        else ((grains, []) for grains in found)
    )

    unnamed = Prediction(species=UNCLASSIFIED, score=math.nan, nearest_species=UNCLASSIFIED)
    batches, answers = [], []
    for batch, predictions in named:
        batches.append(batch)
        answers += predictions or [unnamed] * len(batch)
    grains = Detections.joined(batches)
    reading_order = np.lexsort(grains.boxes.T[:2])
    taught = classifier.description.species if classifier else ()
    chances = [answer.chances[:] or [math.nan] * len(taught) for answer in answers]
    return Result(
        boxes=grains.boxes[reading_order],
        scores=grains.scores[reading_order],
        species=np.array([answer.species for answer in answers], str)[reading_order],
        species_scores=np.array([answer.score for answer in answers])[reading_order],
        nearest_species=np.array([a.nearest_species for a in answers], str)[reading_order],
        chances=np.reshape(chances, (len(answers), len(taught)))[reading_order],
        possible_species=(*taught, UNKNOWN) if classifier else (UNCLASSIFIED,),
        problems=tuple(problems),
        warnings=tuple(classifier.size_mismatch(grains.boxes, mpp)) if classifier else (),
        overview=overview,
        provenance={
            "exine_version": version("exine"),
            "width": slide.width,
            "height": slide.height,
            "modality": slide.modality,
            "mpp": mpp,
            "scale_source": scale_source,
            "downsamples": [level.downsample for level in levels],
            "min_score": round(settings.min_score or detector.description.min_score, 4),
            "detector": _identity(detector)
            | {"min_score": round(detector.description.min_score, 4)},
            "classifier": classifier and _identity(classifier),
        },
    )


def _checked(boxes: Floats, slide: Slide) -> Floats:
    clipped = np.reshape(boxes, (-1, 4)).clip(0, [slide.width, slide.height] * 2)
    if not (sides(clipped) > 0).all():
        raise InputError("a given box is empty, or lies outside the image")
    return clipped


def _rows(
    slide: Slide,
    zoom: float,
    tiles: list[Tile],
    searched: Iterator[tuple[Tile, Detections]],
    progress: Progress | None,
) -> Iterator[tuple[Detections, float]]:
    """The owned boxes of each row of tiles, with the top of the next row."""
    row = []
    for done, (tile, found) in enumerate(searched, 1):
        row.append(tile.on_slide(tile.owned(found)))
        if progress:
            progress(done, len(tiles))
        horizon = tiles[done].top if done < len(tiles) else math.inf
        if horizon > tile.top:
            joined, row = Detections.joined(row), []
            within = (joined.boxes / zoom).clip(0, [slide.width, slide.height] * 2)
            yield Detections(within, joined.scores), horizon / zoom


def _identity(model: RemoteDetector | RemoteClassifier) -> dict[str, object]:
    described = model.description
    return {
        "name": described.model.name,
        "version": described.model.version,
        "runtime": described.runtime,
    }

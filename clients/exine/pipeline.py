"""One slide from pixels to named grains. Every interface calls `analyze_slide`.

The stages are generators over `Connection.stream`, so reading, detecting and classifying run at
once, and each holds only a few requests.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.metadata import version

import numpy as np

from exine.boxes import Detections
from exine.errors import InputError
from exine.overview import Overview
from exine.remote import RemoteClassifier, RemoteDetector
from exine.result import UNCLASSIFIED, UNKNOWN, Result
from exine.scale import find_levels
from exine.seams import merge_rows
from exine.slides import Slide
from exine.tiling import Tile, plan_tiles

Progress = Callable[[int, int], None]
"""Called with the number of tiles that are done, and their total."""


@dataclass(frozen=True)
class Settings:
    """See `Analyzer.analyze`."""

    mpp: float | None = None
    grain_px: float | None = None
    min_score: float | None = None
    tile_px: int = 1024

    def __post_init__(self) -> None:
        limits = {
            "mpp": (0.01, 50),
            "grain_px": (8, 10_000),
            "min_score": (0.001, 1),
            "tile_px": (192, 1152),
        }
        for name, (low, high) in limits.items():
            value = getattr(self, name)
            if value is not None and not low <= value <= high:
                raise InputError(f"{name} must be from {low} to {high}, not {value}")


def analyze_slide(
    slide: Slide,
    detector: RemoteDetector,
    classifier: RemoteClassifier | None,
    settings: Settings,
    progress: Progress | None = None,
) -> Result:
    mpp = settings.mpp or slide.mpp
    if classifier:
        classifier.require_scale(mpp)
    problems: list[str] = []
    levels, scale_source = find_levels(slide, detector, settings.grain_px, mpp, problems)
    tiles = plan_tiles(slide, levels, settings.tile_px)
    searched = detector.detect(slide, tiles, problems, settings.min_score)
    found = merge_rows(_rows(slide, tiles, searched, progress))
    named = (
        classifier.classify(slide, found, mpp, problems)
        if classifier
        else ((grains, []) for grains in found)
    )

    batches, species, species_scores = [], [], []
    for batch, predictions in named:
        batches.append(batch)
        species += [p.species for p in predictions] or [UNCLASSIFIED] * len(batch)
        species_scores += [p.score for p in predictions] or [math.nan] * len(batch)
    grains = Detections.joined(batches)
    reading_order = np.lexsort(grains.boxes.T[:2])
    return Result(
        boxes=grains.boxes[reading_order],
        scores=grains.scores[reading_order],
        species=np.array(species, str)[reading_order],
        species_scores=np.array(species_scores)[reading_order],
        possible_species=(*classifier.description.species, UNKNOWN)
        if classifier
        else (UNCLASSIFIED,),
        problems=tuple(problems),
        overview=Overview.of(slide),
        provenance={
            "exine_version": version("exine"),
            "width": slide.width,
            "height": slide.height,
            "mpp": mpp,
            "scale_source": scale_source,
            "downsamples": [level.downsample for level in levels],
            "min_score": round(settings.min_score or detector.description.min_score, 4),
            "detector": _identity(detector),
            "classifier": classifier and _identity(classifier),
        },
    )


def _rows(
    slide: Slide,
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
            within = joined.boxes.clip(0, [slide.width, slide.height] * 2)
            yield Detections(within, joined.scores), horizon


def _identity(model: RemoteDetector | RemoteClassifier) -> dict[str, str | int]:
    described = model.description
    return {
        "name": described.model.name,
        "version": described.model.version,
        "runtime": described.runtime,
    }

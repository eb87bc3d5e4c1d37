"""One slide from pixels to named grains. Every interface calls `analyze_slide`.

Each tile is read, searched and has its grains named on its own, with several under way at once.
Only the boxes are kept, and they are merged at the end, so the order of the tiles does not matter.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import version
from typing import Any, NamedTuple

import numpy as np

from exine.arrays import Floats
from exine.boxes import Detections, sides
from exine.concurrency import side_by_side
from exine.errors import InputError
from exine.feed import Feed
from exine.framing import Framing
from exine.pictures import encoded
from exine.remote import RemoteClassifier, RemoteDetector, taught_modality
from exine.result import UNCLASSIFIED, UNKNOWN, Result
from exine.scale import find_levels, zoom_for
from exine.seams import survivors
from exine.settings import Settings
from exine.slides import Slide
from exine.slides.zoomed import ZoomedSlide
from exine.tiling import Level, Tile
from exine.v1.classifier_pb2 import Prediction

Progress = Callable[[int, int], None]
"""Called with the number of tiles that are done, and their total."""

_UNNAMED = Prediction(species=UNCLASSIFIED, score=math.nan, nearest_species=UNCLASSIFIED)
_CROPS_A_STREAM = 192
_THUMBNAIL = Framing(112)
"""As most classifiers see a grain, so that it is framed once."""


class _Answer(NamedTuple):
    prediction: Prediction
    plane: int
    thumbnail: bytes


_Part = tuple[Detections, list[_Answer]]


def analyze_slide(
    source: Slide | Feed,
    detector: RemoteDetector,
    classifier: RemoteClassifier | None,
    settings: Settings,
    progress: Progress | None = None,
    boxes: Floats | None = None,
) -> Result:
    feed = source if isinstance(source, Feed) else Feed(source)
    _ = feed.overview  # Before any detection, so that a damaged file fails at once.
    taught_modality([detector if boxes is None else None, classifier], [feed.slide.modality])
    analysis = _Analysis(feed, detector, classifier, settings)
    return analysis.result(
        list(analysis.searched(progress) if boxes is None else analysis.given(boxes))
    )


class _Analysis:
    def __init__(
        self,
        feed: Feed,
        detector: RemoteDetector,
        classifier: RemoteClassifier | None,
        settings: Settings,
    ) -> None:
        self._feed, self._slide = feed, feed.slide
        self._detector, self._classifier, self._settings = detector, classifier, settings
        self._mpp = settings.mpp or feed.slide.mpp
        self._frame = [feed.slide.width, feed.slide.height] * 2
        self._problems: list[str] = []
        self._levels: list[Level] = []
        self._scale_source = "boxes"
        self._region = settings.roi and settings.roi.on(feed.slide.scanned)
        if classifier:
            classifier.require_scale(self._mpp)

    def searched(self, progress: Progress | None) -> Iterator[_Part]:
        least_px = self._classifier.least_px(self._mpp) if self._classifier else None
        self._levels, self._scale_source = find_levels(
            self._feed, self._detector, self._settings.grain_px, self._mpp, self._problems, least_px
        )
        zoom = zoom_for(self._detector, self._mpp)
        shown = self._slide if zoom == 1 else ZoomedSlide(self._slide, zoom)

        def search(tile: Tile) -> _Part:
            if self._region and not self._region.touches((tile.box / zoom).tolist()):
                return Detections(), []
            found = self._detector.detect(shown, tile, self._problems, self._settings.min_score)
            owned = tile.on_slide(tile.owned(found))
            part = self._named(Detections((owned.boxes / zoom).clip(0, self._frame), owned.scores))
            self._feed.finished(tile)
            return part

        context = self._classifier.description.context if self._classifier else 1
        total, tiles = self._feed.tiles(shown, self._levels, self._settings.tile_px, context)
        for done, part in enumerate(side_by_side(search, tiles), 1):
            if progress:
                progress(done, total)
            yield part

    def given(self, boxes: Floats) -> Iterator[_Part]:
        clipped = np.reshape(boxes, (-1, 4)).clip(0, self._frame)
        if not (sides(clipped) > 0).all():
            raise InputError("a given box is empty, or lies outside the image")
        parts = np.array_split(clipped, len(clipped) // _CROPS_A_STREAM + 1)
        return side_by_side(self._named, (Detections(part, np.ones(len(part))) for part in parts))

    def _named(self, grains: Detections) -> _Part:
        # From the top down, so that the tiles of a pyramid are decoded once.
        grains = grains[np.argsort(grains.boxes[:, 1], kind="stable")]
        starts = range(0, len(grains), _CROPS_A_STREAM)
        parts = (self._answers(grains.boxes[at : at + _CROPS_A_STREAM]) for at in starts)
        return grains, [answer for part in parts for answer in part]

    def _answers(self, boxes: Floats) -> list[_Answer]:
        crops, looks, classifier = [], [], self._classifier
        framings = {_THUMBNAIL} if self._feed.illustrated else set()
        framings |= {classifier.framing} if classifier else set()
        for box in boxes:
            sharp = self._slide.in_focus(box)
            squares = {framing: framing.square(sharp, box) for framing in framings}
            crops += [squares[classifier.framing]] if classifier else []
            thumbnail = encoded(squares[_THUMBNAIL], quality=75) if self._feed.illustrated else b""
            looks.append((sharp.plane, thumbnail))
        named = classifier and classifier.classify(crops, boxes, self._mpp, self._problems)
        pairs = zip(named or [None] * len(boxes), looks, strict=True)
        return [_Answer(prediction or _UNNAMED, *look) for prediction, look in pairs]

    def result(self, parts: list[_Part]) -> Result:
        grains, classifier = Detections.joined([found for found, _ in parts]), self._classifier
        kept = np.flatnonzero(survivors(grains)) if self._levels else np.arange(len(grains))
        kept = kept[self._region.holds(grains.boxes[kept])] if self._region else kept
        kept = kept[np.lexsort(grains.boxes[kept].T[[2, 3, 0, 1]])]
        every_answer = [answer for _, answers in parts for answer in answers]
        grains, own = grains[kept], [every_answer[index] for index in kept]
        answers = [answer.prediction for answer in own]
        taught = classifier.description.species if classifier else ()
        chances = [answer.chances[:] or [math.nan] * len(taught) for answer in answers]
        return Result(
            boxes=grains.boxes,
            scores=grains.scores,
            species=np.array([answer.species for answer in answers], str),
            species_scores=np.array([answer.score for answer in answers]),
            nearest_species=np.array([answer.nearest_species for answer in answers], str),
            chances=np.reshape(chances, (len(answers), len(taught))),
            planes=np.array([answer.plane for answer in own], int),
            thumbnails=np.array([answer.thumbnail for answer in own], object),
            possible_species=(*taught, UNKNOWN) if classifier else (UNCLASSIFIED,),
            problems=tuple(self._problems),
            warnings=tuple(self._warnings(grains, taught)),
            overview=self._feed.overview,
            provenance=self._provenance(),
        )

    def _warnings(self, grains: Detections, taught: Sequence[str]) -> Iterator[str]:
        if self._classifier:
            yield from self._classifier.size_mismatch(grains.boxes, self._mpp)
        if (marker := self._settings.sample.marker) and marker not in taught:
            names = ", ".join(taught) or "there are none"
            yield f"the marker {marker} is none of the taught species ({names})"

    def _provenance(self) -> dict[str, object]:
        used = method(self._detector, self._classifier, self._settings)
        return used | {
            "exine_version": version("exine"),
            "width": self._slide.width,
            "height": self._slide.height,
            "scanned": list(self._slide.scanned),
            "modality": self._slide.modality,
            "mpp": self._mpp,
            "scale_source": self._scale_source,
            "downsamples": [level.downsample for level in self._levels],
            "min_score": self._settings.min_score or used["detector"]["min_score"],
        }


def method(
    detector: RemoteDetector, classifier: RemoteClassifier | None, settings: Settings
) -> dict[str, Any]:
    """All that decides a result, apart from the input."""
    return {
        "detector": _identity(detector) | {"min_score": round(detector.description.min_score, 4)},
        "classifier": classifier and _identity(classifier),
        "settings": settings.record(),
    }


def _identity(model: RemoteDetector | RemoteClassifier) -> dict[str, object]:
    described = model.description
    return {
        "name": described.model.name,
        "version": described.model.version,
        "digest": described.digest,
        "runtime": described.runtime,
    }

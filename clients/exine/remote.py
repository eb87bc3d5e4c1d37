"""The two models as the pipeline sees them, each pinned to one version for one slide."""

from collections.abc import Iterable, Iterator, Sequence

import cv2
import numpy as np

from exine.arrays import Floats, Pixels
from exine.boxes import Detections, diameters
from exine.connection import Connection
from exine.errors import InputError
from exine.framing import Framing
from exine.modality import IN_WORDS, Modality
from exine.slides import Slide
from exine.tiling import Tile
from exine.v1 import (
    classifier_pb2,
    classifier_pb2_grpc,
    common_pb2,
    detector_pb2,
    detector_pb2_grpc,
)
from exine.wire import box_message, image_message, modality_name

_MISMATCH_SHARE = 0.2
_BLANK_RANGE = 3
_BATCH_CROPS = 64
_BATCH_BYTES = 3_000_000


def taught_modality(
    models: Iterable["RemoteDetector | RemoteClassifier | None"], offered: Sequence[Modality]
) -> Modality:
    """The first of `offered` that every model was taught. Raises `InputError` if there is none."""
    for model in filter(None, models):
        taught = [modality_name(number) for number in model.description.modalities]
        if not set(offered) & set(taught):
            hint = "; holograms need --instrument" if offered[0] == "optical" else ""
            raise InputError(
                f"the model {model.description.model.name} was taught "
                f"{' and '.join(IN_WORDS[name] for name in taught)}, "
                f"not {IN_WORDS[offered[0]]}{hint}"
            )
        offered = [name for name in offered if name in taught]
    return offered[0]


def _is_blank(pixels: Pixels) -> bool:
    """As where a scanner passed over empty glass, and filled in one colour."""
    lowest, highest = (
        cv2.reduce(pixels, 0, extreme)[0] for extreme in (cv2.REDUCE_MIN, cv2.REDUCE_MAX)
    )
    return bool((highest.max(0) - lowest.min(0)).max() <= _BLANK_RANGE)


class RemoteDetector:
    def __init__(self, connection: Connection, model: common_pb2.ModelRef) -> None:
        self._connection = connection
        self._stub = detector_pb2_grpc.DetectorServiceStub(connection.channel)
        request = detector_pb2.DescribeDetectorRequest(model=model)
        self.description: detector_pb2.DescribeDetectorResponse = connection.call(
            self._stub.DescribeDetector, request
        )
        self._previews: dict[tuple[object, ...], tuple[float, Detections]] = {}

    def preview(
        self, slide: Slide, tile: Tile, problems: list[str], min_score: float
    ) -> Detections:
        """Like `detect`, which will not send the same tile again."""
        found = self.detect(slide, tile, problems, min_score)
        self._previews[slide, *tile.box, tile.level.downsample] = min_score, found
        return found

    def detect(
        self, slide: Slide, tile: Tile, problems: list[str], min_score: float | None
    ) -> Detections:
        """The tile's boxes, in its own pixels. A failed tile has none, and adds to `problems`."""
        least = min_score or self.description.min_score
        seen = self._previews.get((slide, *tile.box, tile.level.downsample))
        if seen and seen[0] <= least:
            return seen[1].at_least(least)
        pixels = slide.read_region(tile.x, tile.y, tile.width, tile.height, tile.level.downsample)
        if _is_blank(pixels):
            return Detections()
        message = detector_pb2.DetectStreamRequest(
            request={
                "model": self.description.model,
                "image": image_message(pixels),
                "min_score": min_score,
            }
        )
        (reply,) = self._connection.exchange(self._stub.DetectStream, [message])
        if reply.HasField("error"):
            where = f"x={tile.x * tile.level.downsample}, y={tile.top}"
            problems.append(f"the tile at {where} was not searched: {reply.error.message}")
        rows = [
            (found.box.x0, found.box.y0, found.box.x1, found.box.y1, found.score)
            for found in reply.response.detections
        ]
        table = np.reshape(rows, (-1, 5))
        return Detections(table[:, :4], table[:, 4])


class RemoteClassifier:
    def __init__(self, connection: Connection, model: common_pb2.ModelRef) -> None:
        self._connection = connection
        self._stub = classifier_pb2_grpc.ClassifierServiceStub(connection.channel)
        request = classifier_pb2.DescribeClassifierRequest(model=model)
        self.description: classifier_pb2.DescribeClassifierResponse = connection.call(
            self._stub.DescribeClassifier, request
        )
        described = self.description
        self.framing = Framing(described.input_px, described.context, described.stretched)
        self._framed_box = box_message(self.framing.box)

    def require_scale(self, mpp: float | None) -> None:
        if mpp is None and self.description.size_unit == classifier_pb2.SIZE_UNIT_MICRONS:
            raise InputError(
                f"the classifier {self.description.model.name} tells species by their size in µm, "
                "and this image states no scale; give its µm per pixel with --mpp"
            )

    def least_px(self, mpp: float | None) -> float:
        """The diameter under which every grain is `unknown`."""
        in_microns = self.description.size_unit == classifier_pb2.SIZE_UNIT_MICRONS
        return self.description.grain_size.min / (mpp if in_microns and mpp else 1)

    def size_mismatch(self, boxes: Floats, mpp: float | None) -> Iterator[str]:
        """Names the likely cause when many grains are of a size that the model was not taught."""
        in_microns = self.description.size_unit == classifier_pb2.SIZE_UNIT_MICRONS
        sizes, unit = (
            (diameters(boxes) * mpp, "µm") if in_microns and mpp else (diameters(boxes), "px")
        )
        taught = self.description.grain_size
        outside = int(((sizes < taught.min) | (sizes > taught.max)).sum())
        if outside > _MISMATCH_SHARE * len(sizes):
            yield (
                f"{outside} of {len(sizes)} grains are outside the {taught.min:.0f} to "
                f"{taught.max:.0f} {unit} that {self.description.model.name} was taught, and are "
                f"unknown; {'is the scale right' if in_microns else 'is this another objective'}?"
            )

    def classify(
        self, squares: list[Pixels], boxes: Floats, mpp: float | None, problems: list[str]
    ) -> list[classifier_pb2.Prediction | None]:
        """An answer for each square that `framing` gave for `boxes`.

        Those of a failed batch are None, and it adds to `problems`.
        """
        size = max(min(_BATCH_CROPS, _BATCH_BYTES // (3 * self.description.input_px**2)), 1)
        common = {"model": self.description.model, "microns_per_pixel": mpp}
        messages = [
            classifier_pb2.ClassifyStreamRequest(request=common) for _ in range(0, len(boxes), size)
        ]
        # Filled in place, since protobuf copies every message that it is handed.
        for index, (square, box) in enumerate(zip(squares, boxes, strict=True)):
            crops = messages[index // size].request.crops
            crop = crops.add(box=self._framed_box, downsample=self.framing.downsample(box))
            image_message(square, crop.image)
        answers: list[classifier_pb2.Prediction | None] = []
        replies = self._connection.exchange(self._stub.ClassifyStream, messages)
        for message, reply in zip(messages, replies, strict=True):
            count = len(message.request.crops)
            if reply.HasField("error"):
                problems.append(f"{count} grains were not named: {reply.error.message}")
            answers += reply.response.predictions or [None] * count
        return answers

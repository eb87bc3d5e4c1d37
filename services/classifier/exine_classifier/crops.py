"""Check a request's crops, and bring them into the form that a model takes."""

import numpy as np

from exine.arrays import Floats, Pixels
from exine.errors import InputError, LimitError
from exine.framing import frame_grain
from exine.slides import InMemorySlide
from exine.v1.classifier_pb2 import ClassifyRequest, Crop
from exine.wire import image_pixels
from exine_serving.manifest import ClassifierManifest

MAX_CROPS = 1024


def framed_crops(request: ClassifyRequest, manifest: ClassifierManifest) -> tuple[Pixels, Floats]:
    """The squares, and each grain's diameter in the model's unit."""
    if len(request.crops) > MAX_CROPS:
        raise LimitError(f"{len(request.crops)} crops are over the limit of {MAX_CROPS} a request")
    unit_per_px = 1.0
    if manifest.size_unit == "um":
        unit_per_px = _positive(
            "microns_per_pixel, which this model needs,", request.microns_per_pixel
        )
    squares = np.empty((len(request.crops), manifest.input_px, manifest.input_px, 3), np.uint8)
    sizes = np.empty(len(request.crops))
    for index, crop in enumerate(request.crops):
        try:
            squares[index], sizes[index] = _framed(crop, manifest.input_px)
        except InputError as error:
            raise InputError(f"crop {index}: {error}") from error
    return squares, sizes * unit_per_px


def _framed(crop: Crop, input_px: int) -> tuple[Pixels, float]:
    image = InMemorySlide(image_pixels(crop.image))
    x0, y0, x1, y1 = 0.0, 0.0, float(image.width), float(image.height)
    if crop.HasField("box"):
        x0, y0, x1, y1 = crop.box.x0, crop.box.y0, crop.box.x1, crop.box.y1
    if not (0 <= x0 < x1 <= image.width and 0 <= y0 < y1 <= image.height):
        raise InputError(
            f"the box ({x0:g}, {y0:g}, {x1:g}, {y1:g}) is empty, "
            f"or leaves its {image.width} x {image.height} image"
        )
    downsample = _positive("downsample", crop.downsample) if crop.HasField("downsample") else 1
    square = frame_grain(image, np.array([x0, y0, x1, y1]), input_px)
    return square, max(x1 - x0, y1 - y0) * downsample


def _positive(name: str, value: float) -> float:
    if not 0 < value < 1e6:
        raise InputError(f"{name} must be a positive number under a million, not {value:g}")
    return value

"""Check a request's crops, and bring them into the form that a model takes."""

import numpy as np

from exine.arrays import Floats, Pixels
from exine.errors import InputError, LimitError
from exine.framing import Framing
from exine.slides import InMemorySlide
from exine.v1.classifier_pb2 import ClassifyRequest, Crop
from exine.v1.common_pb2 import Box
from exine.wire import box_message, box_within, image_pixels, positive
from exine_serving.manifest import ClassifierManifest

MAX_CROPS = 1024


def framed_crops(request: ClassifyRequest, manifest: ClassifierManifest) -> tuple[Pixels, Floats]:
    """The squares, and each grain's diameter in the model's unit."""
    if len(request.crops) > MAX_CROPS:
        raise LimitError(f"{len(request.crops)} crops are over the limit of {MAX_CROPS} a request")
    unit_per_px = 1.0
    if manifest.size_unit == "um":
        unit_per_px = positive(
            "microns_per_pixel, which this model needs,", request.microns_per_pixel
        )
    squares = np.empty((len(request.crops), manifest.input_px, manifest.input_px, 3), np.uint8)
    sizes = np.empty(len(request.crops))
    framing, framed_box = manifest.framing, box_message(manifest.framing.box)
    for index, crop in enumerate(request.crops):
        try:
            squares[index], sizes[index] = _framed(crop, framing, framed_box)
        except InputError as error:
            raise InputError(f"crop {index}: {error}") from error
    return squares, sizes * unit_per_px


def _framed(crop: Crop, framing: Framing, framed_box: Box) -> tuple[Pixels, float]:
    pixels = image_pixels(crop.image)
    downsample = positive("downsample", crop.downsample) if crop.HasField("downsample") else 1
    # exine's own client frames each grain, and framing it again would change nothing.
    if pixels.shape[:2] == (framing.input_px,) * 2 and crop.box == framed_box:
        return pixels, (framed_box.x1 - framed_box.x0) * downsample
    box = np.array([0, 0, *pixels.shape[1::-1]])
    if crop.HasField("box"):
        box = box_within(crop.box, crop.image)
    return framing.square(InMemorySlide(pixels), box), max(box[2:] - box[:2]) * downsample

"""Convert between arrays and the API's messages, and between errors and status codes."""

from collections.abc import Iterator
from typing import Any

import cv2
import grpc
import numpy as np
from numpy.typing import NDArray

from exine import errors
from exine.arrays import Floats, Pixels
from exine.modality import Modality
from exine.v1 import common_pb2

MAX_SIDE_PX = 4096
CHUNK_BYTES = 2**20

STATUS_OF_ERROR: dict[type[Exception], grpc.StatusCode] = {
    errors.InputError: grpc.StatusCode.INVALID_ARGUMENT,
    errors.NotFoundError: grpc.StatusCode.NOT_FOUND,
    errors.DamagedModelError: grpc.StatusCode.FAILED_PRECONDITION,
    errors.LimitError: grpc.StatusCode.OUT_OF_RANGE,
    errors.StorageError: grpc.StatusCode.DATA_LOSS,
    errors.RefusedError: grpc.StatusCode.PERMISSION_DENIED,
    errors.StalledError: grpc.StatusCode.DEADLINE_EXCEEDED,
    errors.BusyError: grpc.StatusCode.RESOURCE_EXHAUSTED,
    errors.ServiceError: grpc.StatusCode.UNAVAILABLE,
    errors.MissingServiceError: grpc.StatusCode.UNIMPLEMENTED,
}

MODALITIES: dict[Modality, "common_pb2.Modality"] = {
    "optical": common_pb2.MODALITY_OPTICAL,
    "hologram": common_pb2.MODALITY_HOLOGRAM,
    "raw-hologram": common_pb2.MODALITY_RAW_HOLOGRAM,
}

# Bytes in a pixel, and the conversion to RGB.
_FORMATS = {
    common_pb2.PIXEL_FORMAT_RGB8: (3, None),
    common_pb2.PIXEL_FORMAT_BGR8: (3, cv2.COLOR_BGR2RGB),
    common_pb2.PIXEL_FORMAT_GRAY8: (1, cv2.COLOR_GRAY2RGB),
}


def image_message(pixels: Pixels, into: common_pb2.Image | None = None) -> common_pb2.Image:
    image = common_pb2.Image() if into is None else into
    image.format, image.data = common_pb2.PIXEL_FORMAT_RGB8, np.ascontiguousarray(pixels).tobytes()
    image.height, image.width = pixels.shape[:2]
    return image


def image_pixels(image: common_pb2.Image) -> Pixels:
    """The RGB pixels of a caller's image. Raises `InputError` if its fields do not agree."""
    if image.format not in _FORMATS:
        raise errors.InputError(f"pixel format {image.format} is not RGB8, BGR8 or GRAY8")
    width, height, data = image.width, image.height, image.data
    if not (0 < width <= MAX_SIDE_PX and 0 < height <= MAX_SIDE_PX):
        raise errors.InputError(f"sides must be 1 to {MAX_SIDE_PX} px, not {width} x {height}")
    depth, to_rgb = _FORMATS[image.format]
    row = width * depth
    stride = image.stride or row
    if stride < row:
        raise errors.InputError(f"a stride of {stride} is less than a row of {row} bytes")
    if len(data) not in (stride * height, stride * (height - 1) + row):
        raise errors.InputError(
            f"{height} rows of {stride} bytes make {stride * height}, but data has {len(data)}"
        )
    pixels: Pixels = np.ndarray((height, width, depth), np.uint8, data, 0, (stride, depth, 1))
    return pixels if to_rgb is None else cv2.cvtColor(pixels, to_rgb)


def modality_name(number: "common_pb2.Modality") -> Modality:
    for name, known in MODALITIES.items():
        if known == (number or common_pb2.MODALITY_OPTICAL):
            return name
    raise errors.InputError(f"{number} is not a known modality")


def chunks_of(array: NDArray[Any]) -> Iterator[bytes]:
    """The bytes of an array, in pieces that fit a message."""
    content = np.ascontiguousarray(array).reshape(-1).view(np.uint8)
    return (content[i : i + CHUNK_BYTES].tobytes() for i in range(0, len(content), CHUNK_BYTES))


def box_message(box: Floats) -> common_pb2.Box:
    x0, y0, x1, y1 = box.tolist()
    return common_pb2.Box(x0=x0, y0=y0, x1=x1, y1=y1)


def box_within(box: common_pb2.Box, image: common_pb2.Image) -> Floats:
    """A caller's box. Raises `InputError` unless it has an area and lies in `image`."""
    if not (0 <= box.x0 < box.x1 <= image.width and 0 <= box.y0 < box.y1 <= image.height):
        raise errors.InputError(
            f"the box ({box.x0:g}, {box.y0:g}, {box.x1:g}, {box.y1:g}) is empty, "
            f"or leaves its {image.width} x {image.height} image"
        )
    return np.array([box.x0, box.y0, box.x1, box.y1])


def positive(name: str, value: float) -> float:
    """A caller's number. Raises `InputError` for NaN and for what no scale or time can be."""
    if not 0 < value < 1e6:
        raise errors.InputError(f"{name} must be a positive number under a million, not {value:g}")
    return value


def model_ref(text: str) -> common_pb2.ModelRef:
    """Parse `NAME` or `NAME@VERSION`."""
    name, at, version = text.partition("@")
    if not name or (at and not (version.isdecimal() and 0 < int(version) < 2**32)):
        raise errors.NotFoundError(f"{text!r} is not NAME or NAME@VERSION, as in starter@1")
    return common_pb2.ModelRef(name=name, version=int(version or 0))

"""Take in a hologram that a caller streams. The gateway and the registration service both do."""

from collections.abc import AsyncIterator
from typing import Any

import numpy as np

from exine.errors import InputError, LimitError
from exine.holography.frames import MAX_PIXELS, Hologram
from exine.holography.instrument import Instrument

_LEAST_SIDE_PX = 32


def expected_bytes(first: Any) -> int:
    """What the header in the first message of a stream promises."""
    if not first.HasField("header"):
        raise InputError("the first message must be the header")
    header = first.header
    size = f"{header.width} x {header.height}"
    if min(header.width, header.height) < _LEAST_SIDE_PX:
        raise InputError(f"a hologram is at least {_LEAST_SIDE_PX} pixels a side, not {size}")
    if header.width * header.height > MAX_PIXELS:
        raise LimitError(f"{size} is over the limit of {MAX_PIXELS // 10**6} megapixels")
    return 2 * header.width * header.height * (1 + header.has_background)


async def receive_hologram(first: Any, parts: AsyncIterator[Any]) -> Hologram:
    expected, content, optics = (
        expected_bytes(first),
        bytearray(first.chunk),
        first.header.instrument,
    )
    instrument = Instrument(
        optics.wavelength_um,
        optics.pixel_um,
        (optics.nearest_um, optics.farthest_um),
        optics.refractive_index if optics.HasField("refractive_index") else 1,
    )
    async for part in parts:
        content += part.chunk
        if len(content) > expected:
            raise InputError(f"the header promises {expected} bytes, but more came")
    if len(content) != expected:
        raise InputError(f"the header promises {expected} bytes, but {len(content)} came")
    frames = np.frombuffer(content, "<u2").reshape(-1, first.header.height, first.header.width)
    return Hologram(instrument, *frames)

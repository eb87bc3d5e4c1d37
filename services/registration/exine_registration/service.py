"""`exine.v1.RegistrationService`"""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence

import grpc
import numpy as np
from prometheus_client import Counter

from exine.arrays import Floats
from exine.errors import InputError, LimitError
from exine.holography.instrument import Instrument
from exine.v1 import registration_pb2 as api
from exine.v1.common_pb2 import ModelRef
from exine.v1.registration_pb2_grpc import add_RegistrationServiceServicer_to_server
from exine.wire import chunks_of
from exine_registration import frames
from exine_registration.autofocus import find_focus
from exine_registration.similarity import fit_landmarks
from exine_serving.loaded import Loader
from exine_serving.reconstruction import picture_of, reconstruct
from exine_serving.service import POOL, Context, Service
from exine_serving.store import ModelStore

MAX_POINTS = 100_000
_AT_ONCE = 2
"""Each reconstruction uses every core and some hundred megabytes, so more would only wait."""

_HOLOGRAMS = Counter("exine_registration_holograms", "Holograms, by their focus.", ["focus"])


class RegistrationService(Service):
    name = "registration"
    full_name = "exine.v1.RegistrationService"

    def __init__(self, _: ModelStore, __: Loader) -> None:
        self._turns = asyncio.Semaphore(_AT_ONCE)

    def add_to(self, server: grpc.aio.Server) -> None:
        add_RegistrationServiceServicer_to_server(self, server)

    def warm_up(self, model: ModelRef) -> None:
        """It has no model."""

    async def Reconstruct(
        self, parts: AsyncIterator[api.ReconstructRequest], context: Context
    ) -> None:
        async with self.answering("reconstruct", context):
            parts = aiter(parts)
            first = await anext(parts, api.ReconstructRequest())
            if not first.HasField("header"):
                raise InputError("the first message must be the header")
            instrument = _instrument(first.header.instrument)
            expected, content = frames.expected_bytes(first.header), bytearray()
            async for part in parts:
                content += part.chunk
                if len(content) > expected:
                    raise InputError(f"the header promises {expected} bytes, but more came")
            if len(content) < expected:
                raise InputError(f"the header promises {expected} bytes, but {len(content)} came")
            async with self._turns:
                replies = await asyncio.to_thread(_reconstruct, first.header, instrument, content)
            for reply in replies:
                await context.write(reply)

    async def Align(self, request: api.AlignRequest, context: Context) -> api.AlignResponse:
        return await self.answer(self.align, request, context)

    def align(self, request: api.AlignRequest) -> api.AlignResponse:
        # Imported here: SciPy takes half a second to load, and most processes never align.
        from exine_registration.constellations import match_constellations

        find = fit_landmarks if request.paired else match_constellations
        fit = find(_points(request.hologram), _points(request.optical))
        return api.AlignResponse(
            hologram_to_optical=fit.matrix.ravel(),
            residual_px=fit.residual_px,
            matches=len(fit.misses),
        )


def _reconstruct(
    header: api.HologramHeader, instrument: Instrument, content: bytearray
) -> Iterator[api.ReconstructResponse]:
    intensity = frames.clean_intensity(header, content)
    focus = find_focus(intensity, instrument, POOL)
    _HOLOGRAMS.labels(
        "range_end" if focus.at_range_end else "doubtful" if focus.doubtful else "clear"
    ).inc()
    field = reconstruct(intensity, instrument, focus.distance_um, executor=POOL)
    picture = picture_of(field)

    def replies() -> Iterator[api.ReconstructResponse]:
        yield api.ReconstructResponse(focus=api.Focus(**vars(focus)))
        yield from (api.ReconstructResponse(picture_chunk=chunk) for chunk in chunks_of(picture))
        if header.wants_field:
            yield from (api.ReconstructResponse(field_chunk=chunk) for chunk in chunks_of(field))

    return replies()


def _instrument(message: api.Instrument) -> Instrument:
    return Instrument(
        message.wavelength_um,
        message.pixel_um,
        (message.nearest_um, message.farthest_um),
        message.refractive_index if message.HasField("refractive_index") else 1,
    )


def _points(values: Sequence[float]) -> Floats:
    if len(values) > 2 * MAX_POINTS:
        raise LimitError(f"{len(values) // 2} points are over the limit of {MAX_POINTS}")
    numbers = np.array(values)
    if len(numbers) % 2 or not (np.abs(numbers) < 1e9).all():
        raise InputError("points must be pairs of finite numbers")
    return numbers.reshape(-1, 2)

"""`exine.v1.RegistrationService`"""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence

import grpc
import numpy as np
from prometheus_client import Counter

from exine.arrays import Floats
from exine.errors import InputError, LimitError
from exine.holography.frames import Hologram
from exine.v1 import registration_pb2 as api
from exine.v1.registration_pb2_grpc import add_RegistrationServiceServicer_to_server
from exine.wire import chunks_of
from exine_registration import frames
from exine_registration.autofocus import find_focus
from exine_registration.similarity import fit_landmarks
from exine_serving.holograms import expected_bytes, receive_hologram
from exine_serving.memory import Budget
from exine_serving.reconstruction import picture_of, reconstruct
from exine_serving.service import POOL, Context, Service, Setup

MAX_POINTS = 100_000
_AT_ONCE = 2
"""Each reconstruction uses every core, so more would only wait."""
_BYTES_A_FRAME_BYTE = 12

_HOLOGRAMS = Counter("exine_registration_holograms", "Holograms, by their focus.", ["focus"])


class RegistrationService(Service):
    name = "registration"
    full_name = "exine.v1.RegistrationService"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._budget = Budget(self.name, setup.options.pixel_memory_gb)
        self._turns = asyncio.Semaphore(_AT_ONCE)

    def add_to(self, server: grpc.aio.Server) -> None:
        add_RegistrationServiceServicer_to_server(self, server)

    async def Reconstruct(
        self, parts: AsyncIterator[api.ReconstructRequest], context: Context
    ) -> None:
        async with self.answering("reconstruct", context):
            parts = self.patiently(parts)
            first = await anext(parts, api.ReconstructRequest())
            with self._budget.holding(_BYTES_A_FRAME_BYTE * expected_bytes(first)):
                hologram = await receive_hologram(first, parts)
                async with self._turns:
                    replies = await asyncio.to_thread(
                        _reconstruct, hologram, first.header.wants_field
                    )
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


def _reconstruct(hologram: Hologram, with_field: bool) -> Iterator[api.ReconstructResponse]:
    instrument, intensity = hologram.instrument, frames.clean_intensity(hologram)
    focus = find_focus(intensity, instrument, POOL)
    _HOLOGRAMS.labels(
        "range_end" if focus.at_range_end else "doubtful" if focus.doubtful else "clear"
    ).inc()
    field = reconstruct(intensity, instrument, focus.distance_um, executor=POOL)
    picture = picture_of(field)

    def replies() -> Iterator[api.ReconstructResponse]:
        yield api.ReconstructResponse(focus=api.Focus(**vars(focus)))
        yield from (api.ReconstructResponse(picture_chunk=chunk) for chunk in chunks_of(picture))
        if with_field:
            yield from (api.ReconstructResponse(field_chunk=chunk) for chunk in chunks_of(field))

    return replies()


def _points(values: Sequence[float]) -> Floats:
    if len(values) > 2 * MAX_POINTS:
        raise LimitError(f"{len(values) // 2} points are over the limit of {MAX_POINTS}")
    numbers = np.array(values)
    if len(numbers) % 2 or not (np.abs(numbers) < 1e9).all():
        raise InputError("points must be pairs of finite numbers")
    return numbers.reshape(-1, 2)

"""The client of the registration service."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from exine.arrays import Floats, Pixels, Waves
from exine.connection import Connection
from exine.holography.frames import Hologram
from exine.holography.instrument import Instrument
from exine.slides import InMemorySlide, Slide
from exine.v1 import registration_pb2 as api
from exine.v1.registration_pb2_grpc import RegistrationServiceStub
from exine.wire import chunks_of


@dataclass(frozen=True, eq=False)
class Reconstruction:
    instrument: Instrument
    focus: api.Focus = field(repr=False)
    picture: Pixels = field(repr=False)
    """What the models see."""
    light: Waves | None = field(repr=False)
    """The complex field at the sample, which is 1 on empty glass."""

    @property
    def distance_um(self) -> float:
        return self.focus.distance_um

    @property
    def doubt(self) -> str:
        """Why the focus may be wrong, or nothing."""
        if self.focus.at_range_end:
            near, far = self.instrument.distance_um
            return (
                f"the best focus is at the end of the range, {near:g} to {far:g} µm, so the sample "
                "is probably beyond it; widen distance_um"
            )
        if self.focus.doubtful:
            return f"the focus at {self.distance_um:.0f} µm is doubtful; look at the picture"
        return ""

    def slide(self) -> Slide:
        slide = InMemorySlide(self.picture)
        slide.modality, slide.mpp = "hologram", self.instrument.pixel_um
        return slide


@dataclass(frozen=True, eq=False)
class Alignment:
    hologram_to_optical: Floats
    """2 x 3, between pixel centres."""
    residual_px: float
    """The RMS distance between matched points, in optical pixels."""
    matches: int

    @property
    def scale(self) -> float:
        return math.hypot(*self.hologram_to_optical[:, 0])

    @property
    def degrees(self) -> float:
        """Clockwise, after any mirroring of top and bottom."""
        return math.degrees(math.atan2(*self.hologram_to_optical[::-1, 0]))

    @property
    def mirrored(self) -> bool:
        return bool(np.linalg.det(self.hologram_to_optical[:, :2]) < 0)

    @property
    def optical_to_hologram_edges(self) -> Floats:
        """The inverse, for boxes, which are measured from the corner of the first pixel."""
        back = np.linalg.inv(self.hologram_to_optical[:, :2])
        return np.column_stack([back, 0.5 - back @ (self.hologram_to_optical[:, 2] + 0.5)])


class RemoteRegistration:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._stub = RegistrationServiceStub(connection.channel)

    def reconstruct(self, hologram: Hologram, with_field: bool) -> Reconstruction:
        instrument, frame = hologram.instrument, hologram.frame
        frames = [frame] if hologram.background is None else [frame, hologram.background]
        header = api.HologramHeader(
            instrument=api.Instrument(
                wavelength_um=instrument.wavelength_um,
                pixel_um=instrument.pixel_um,
                nearest_um=instrument.distance_um[0],
                farthest_um=instrument.distance_um[1],
                refractive_index=instrument.refractive_index,
            ),
            width=frame.shape[1],
            height=frame.shape[0],
            has_background=len(frames) > 1,
            wants_field=with_field,
        )

        def requests() -> Iterator[api.ReconstructRequest]:
            yield api.ReconstructRequest(header=header)
            yield from (api.ReconstructRequest(chunk=c) for f in frames for c in chunks_of(f))

        def read(replies: Iterator[api.ReconstructResponse]) -> Reconstruction:
            focus, picture, light = next(replies).focus, bytearray(), bytearray()
            for reply in replies:
                picture += reply.picture_chunk
                light += reply.field_chunk
            return Reconstruction(
                instrument,
                focus,
                np.frombuffer(picture, np.uint8).reshape(*frame.shape, 3),
                np.frombuffer(light, "<c8").reshape(frame.shape) if with_field else None,
            )

        return self._connection.converse(self._stub.Reconstruct, requests, read)

    def align(self, optical: Floats, hologram: Floats, paired: bool) -> Alignment:
        request = api.AlignRequest(
            optical=optical.ravel(), hologram=hologram.ravel(), paired=paired
        )
        reply = self._connection.call(self._stub.Align, request)
        matrix = np.reshape(reply.hologram_to_optical, (2, 3))
        return Alignment(matrix, reply.residual_px, reply.matches)

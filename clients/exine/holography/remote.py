"""The client of the registration service."""

import itertools
import math
from dataclasses import dataclass, field

import numpy as np

from exine.arrays import Floats, Pixels, Waves
from exine.connection import Connection
from exine.errors import InputError, LimitError
from exine.holography.frames import Frame, read_frame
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

    def reconstruct(self, frame: Frame, instrument: Instrument, with_field: bool) -> Reconstruction:
        frames = [frame, *_background(instrument, frame)]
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
        chunks = (api.ReconstructRequest(chunk=c) for pixels in frames for c in chunks_of(pixels))
        requests = itertools.chain([api.ReconstructRequest(header=header)], chunks)
        replies = self._connection.receive(self._stub.Reconstruct, requests, bounded=True)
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

    def align(self, optical: Floats, hologram: Floats, paired: bool) -> Alignment:
        request = api.AlignRequest(
            optical=optical.ravel(), hologram=hologram.ravel(), paired=paired
        )
        reply = self._connection.call(self._stub.Align, request)
        matrix = np.reshape(reply.hologram_to_optical, (2, 3))
        return Alignment(matrix, reply.residual_px, reply.matches)


def _background(instrument: Instrument, frame: Frame) -> list[Frame]:
    if not instrument.background:
        return []
    try:
        background = read_frame(instrument.background)
    except (InputError, LimitError) as error:
        raise InputError(f"the background {instrument.background}: {error}") from error
    if background.shape != frame.shape:
        theirs, ours = ("{1} x {0}".format(*pixels.shape) for pixels in (background, frame))
        raise InputError(
            f"the background {instrument.background} is {theirs}, but the hologram is {ours}"
        )
    return [background]

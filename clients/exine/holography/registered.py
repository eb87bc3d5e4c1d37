"""An optical image and a hologram of one slide, aligned."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import cv2
import numpy as np

from exine.arrays import Floats, Pixels
from exine.boxes import centres
from exine.errors import InputError, LimitError
from exine.holography.frames import FrameSource, read_hologram
from exine.holography.instrument import Instrument
from exine.holography.remote import Alignment, Reconstruction, RemoteRegistration
from exine.pipeline import analyze_slide
from exine.remote import RemoteDetector
from exine.result import Result
from exine.settings import Settings
from exine.tiling import EDGE_PX

_SCALE_TOLERANCE = 1.25


@dataclass(frozen=True, eq=False)
class RegisteredPair:
    alignment: Alignment
    optical: Result
    reconstruction: Reconstruction = field(repr=False)

    @property
    def optical_size(self) -> tuple[int, int]:
        return self.optical.provenance["width"], self.optical.provenance["height"]

    @property
    def doubts(self) -> list[str]:
        doubts, mpp = [self.reconstruction.doubt], self.optical.provenance["mpp"]
        implied = self.reconstruction.instrument.pixel_um / self.alignment.scale
        if mpp and max(mpp / implied, implied / mpp) > _SCALE_TOLERANCE:
            doubts.append(
                f"the alignment implies {implied:.3g} µm an optical pixel, not {mpp:.3g}; check "
                "--mpp and pixel_um, and that any landmarks are in pixels"
            )
        return list(filter(None, doubts))

    def overlay(self) -> Pixels:
        """The optical image's objects in magenta and the hologram's in green. Both make black."""
        overview = self.optical.overview
        optical, hologram = _ink(overview.pixels), _ink(self.reconstruction.picture)
        matrix = self.alignment.hologram_to_optical / overview.downsample
        matrix[:, 2] += 0.5 / overview.downsample - 0.5
        hologram = cv2.warpAffine(hologram, matrix, optical.shape[::-1], borderValue=(215,))
        return cv2.merge([hologram, optical, hologram])


def register_pair(
    analyze_optical: Callable[[], Result],
    hologram: FrameSource,
    instrument: Instrument,
    registration: RemoteRegistration,
    detector: RemoteDetector,
    landmarks: Floats | None,
) -> RegisteredPair:
    """`detector` finds the hologram's grains."""
    # First, so that a bad file of landmarks costs no time.
    if landmarks is not None:
        alignment = registration.align(landmarks[:, :2], landmarks[:, 2:], paired=True)
    with _naming("the hologram"):
        reconstruction = registration.reconstruct(read_hologram(hologram, instrument), False)
    with _naming("the optical image"):
        optical = _whole(analyze_optical())
    if landmarks is None:
        found = _whole(analyze_slide(reconstruction.slide(), detector, None, Settings()))
        try:
            alignment = registration.align(_centres(optical), _centres(found), paired=False)
        except InputError as error:
            raise InputError(
                "; also, ".join(filter(None, [str(error), reconstruction.doubt]))
            ) from error
    pair = RegisteredPair(alignment, optical, reconstruction)
    if landmarks is not None:
        _require_within(landmarks, pair.optical_size, reconstruction.picture.shape[1::-1])
    return pair


@contextmanager
def _naming(what: str) -> Iterator[None]:
    try:
        yield
    except (InputError, LimitError) as error:
        raise type(error)(f"{what}: {error}") from error


def _whole(result: Result) -> Result:
    if not result.complete:
        raise InputError(result.problems[0])
    return result


def _centres(result: Result) -> Floats:
    """In pixel centres. A grain that the frame cuts has its box off its centre, and is left out."""
    frame = [0, 0, result.provenance["width"], result.provenance["height"]]
    return centres(result.boxes[(np.abs(result.boxes - frame) > EDGE_PX).all(1)]) - 0.5


def _ink(pixels: Pixels) -> Pixels:
    """White where there is glass, and dark where anything differs from it."""
    glass = np.full_like(pixels, np.median(pixels[::8, ::8], (0, 1)))
    contrast = np.maximum.reduce(cv2.split(cv2.absdiff(pixels, glass)))
    return 255 - cv2.convertScaleAbs(cv2.blur(contrast, (3, 3)), alpha=2.5)


def _require_within(landmarks: Floats, optical: tuple[int, ...], hologram: tuple[int, ...]) -> None:
    """Sizes are width and height. Swapped columns and other units usually show here."""
    for name, points, size in [
        ("optical image", landmarks[:, :2], optical),
        ("hologram", landmarks[:, 2:], hologram),
    ]:
        outside = np.flatnonzero(((points < -1) | (points > size)).any(1))
        if len(outside):
            raise InputError(
                f"landmark {outside[0] + 1} lies outside the {size[0]} x {size[1]} {name}; "
                "are the images swapped, or the points not in pixels?"
            )

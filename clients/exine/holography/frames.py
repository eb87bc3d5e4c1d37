"""A hologram as the sensor saw it, with all its bits."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from exine.errors import InputError, LimitError
from exine.holography.instrument import Instrument
from exine.slides import InMemorySlide, Slide
from exine.slides.opening import read_samples

MAX_PIXELS = 100_000_000

Frame = NDArray[np.uint16]
FrameSource = str | os.PathLike[str] | NDArray[Any]


@dataclass(frozen=True, eq=False)
class Hologram:
    instrument: Instrument
    frame: Frame
    background: Frame | None = None


def read_hologram(source: FrameSource, instrument: Instrument) -> Hologram:
    frame = read_frame(source)
    if not (path := instrument.background):
        return Hologram(instrument, frame)
    try:
        background = read_frame(path)
    except (InputError, LimitError) as error:
        raise InputError(f"the background {path}: {error}") from error
    if background.shape != frame.shape:
        theirs, ours = ("{1} x {0}".format(*pixels.shape) for pixels in (background, frame))
        raise InputError(f"the background {path} is {theirs}, but the hologram is {ours}")
    return Hologram(instrument, frame, background)


def read_frame(source: FrameSource) -> Frame:
    """From a file or an array. Of a colour image, the channel that the laser lit is taken."""
    samples = source if isinstance(source, np.ndarray) else read_samples(Path(source), MAX_PIXELS)
    if samples.ndim == 3 and samples.size:
        colours = samples[..., : 3 if samples.shape[2] >= 3 else 1]
        samples = colours[..., colours[::4, ::4].mean((0, 1)).argmax()]
    if samples.ndim != 2 or not samples.size or samples.dtype.kind not in "uif":
        raise InputError(
            f"a hologram is a 2-D array of numbers, not {samples.dtype} {samples.shape}"
        )
    if samples.dtype in (np.uint8, np.uint16):
        return samples.astype(np.uint16, copy=False)
    if not 0 <= samples.min() <= samples.max() < np.inf:
        raise InputError("the hologram has negative or missing values; give the frame as recorded")
    return (samples * (65535 / (float(samples.max()) or 1))).round().astype(np.uint16)


def raw_slide(frame: Frame, pixel_um: float) -> Slide:
    """What the paper's models see: the frame in 8 bits. Pure black is kept for a warp's border."""
    grey = cv2.convertScaleAbs(frame, alpha=128 / max(np.median(frame[::4, ::4]), 1))
    slide = InMemorySlide(np.maximum(grey, 1))
    slide.modality, slide.mpp = "raw-hologram", pixel_um
    return slide

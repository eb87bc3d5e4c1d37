"""Encode the pictures that people look at."""

from pathlib import Path

import cv2

from exine.arrays import Pixels
from exine.files import write_atomically


def encoded(pixels: Pixels, suffix: str = ".jpg", quality: int = 95) -> bytes:
    options = [cv2.IMWRITE_JPEG_QUALITY, quality] if suffix == ".jpg" else []
    return cv2.imencode(suffix, cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), options)[1].tobytes()


def write_picture(path: Path, pixels: Pixels) -> None:
    write_atomically(path, encoded(pixels, path.suffix))

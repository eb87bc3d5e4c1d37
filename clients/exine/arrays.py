"""Names for the array types that pass between modules."""

from typing import Any

from numpy.typing import NDArray

# OpenCV's stubs erase dtypes, so these names are for the reader rather than for the checker.
Pixels = NDArray[Any]
"""An image: (height, width, 3) RGB, uint8 unless a function says otherwise."""

Floats = NDArray[Any]
"""Floating-point values of the shape that a function states."""

Indices = NDArray[Any]
"""Integer positions, or a boolean mask."""

Waves = NDArray[Any]
"""A light field or its spectrum: (height, width), complex64."""

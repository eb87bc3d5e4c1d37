"""Read any slide through one method, `Slide.read_region`."""

from exine.slides.base import Slide
from exine.slides.in_memory import InMemorySlide
from exine.slides.opening import open_slide

__all__ = ["InMemorySlide", "Slide", "open_slide"]

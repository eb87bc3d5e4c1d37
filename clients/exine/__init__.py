"""Count and name pollen grains on microscope slides.

import exine

with exine.Analyzer() as analyzer:
    print(analyzer.analyze("slide.svs").counts)
"""

import importlib
from typing import TYPE_CHECKING, Any

from exine.errors import ExineError

if TYPE_CHECKING:
    from exine.analyzer import Analyzer
    from exine.result import Result

__all__ = ["Analyzer", "ExineError", "Result"]

_LAZY = {"Analyzer": "exine.analyzer", "Result": "exine.result"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `exine --help` does not wait for NumPy and gRPC."""
    if name not in _LAZY:
        raise AttributeError(f"module 'exine' has no attribute {name!r}")
    return getattr(importlib.import_module(_LAZY[name]), name)

"""Count and name pollen grains on microscope slides.

import exine

result = exine.analyze("slide.svs", classifier="my-lab")
print(result.counts)
"""

import importlib
from typing import TYPE_CHECKING, Any

from exine.errors import ExineError

if TYPE_CHECKING:
    from exine.analyzer import Analyzer, analyze
    from exine.result import Result
    from exine.results.folder import load
    from exine.settings import Sample

__all__ = ["Analyzer", "ExineError", "Result", "Sample", "analyze", "load"]

_LAZY = {
    "Analyzer": "exine.analyzer",
    "Result": "exine.result",
    "Sample": "exine.settings",
    "analyze": "exine.analyzer",
    "load": "exine.results.folder",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `exine --help` does not wait for NumPy and gRPC."""
    if name not in _LAZY:
        raise AttributeError(f"module 'exine' has no attribute {name!r}")
    return getattr(importlib.import_module(_LAZY[name]), name)


def __dir__() -> list[str]:
    return __all__

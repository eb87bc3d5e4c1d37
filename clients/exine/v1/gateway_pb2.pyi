from exine.v1 import common_pb2 as _common_pb2
from exine.v1 import registration_pb2 as _registration_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class AnalysisOptions(_message.Message):
    __slots__ = ("detector", "classifier", "microns_per_pixel", "grain_px", "min_score")
    DETECTOR_FIELD_NUMBER: _ClassVar[int]
    CLASSIFIER_FIELD_NUMBER: _ClassVar[int]
    MICRONS_PER_PIXEL_FIELD_NUMBER: _ClassVar[int]
    GRAIN_PX_FIELD_NUMBER: _ClassVar[int]
    MIN_SCORE_FIELD_NUMBER: _ClassVar[int]
    detector: _common_pb2.ModelRef
    classifier: _common_pb2.ModelRef
    microns_per_pixel: float
    grain_px: float
    min_score: float
    def __init__(self, detector: _Optional[_Union[_common_pb2.ModelRef, _Mapping]] = ..., classifier: _Optional[_Union[_common_pb2.ModelRef, _Mapping]] = ..., microns_per_pixel: _Optional[float] = ..., grain_px: _Optional[float] = ..., min_score: _Optional[float] = ...) -> None: ...

class Region(_message.Message):
    __slots__ = ("x", "y", "width", "height")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    x: int
    y: int
    width: int
    height: int
    def __init__(self, x: _Optional[int] = ..., y: _Optional[int] = ..., width: _Optional[int] = ..., height: _Optional[int] = ...) -> None: ...

class ScanHeader(_message.Message):
    __slots__ = ("regions", "options")
    REGIONS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    regions: _containers.RepeatedCompositeFieldContainer[Region]
    options: AnalysisOptions
    def __init__(self, regions: _Optional[_Iterable[_Union[Region, _Mapping]]] = ..., options: _Optional[_Union[AnalysisOptions, _Mapping]] = ...) -> None: ...

class ScanTile(_message.Message):
    __slots__ = ("x", "y", "image")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    x: int
    y: int
    image: _common_pb2.Image
    def __init__(self, x: _Optional[int] = ..., y: _Optional[int] = ..., image: _Optional[_Union[_common_pb2.Image, _Mapping]] = ...) -> None: ...

class AnalyzeScanRequest(_message.Message):
    __slots__ = ("header", "tile")
    HEADER_FIELD_NUMBER: _ClassVar[int]
    TILE_FIELD_NUMBER: _ClassVar[int]
    header: ScanHeader
    tile: ScanTile
    def __init__(self, header: _Optional[_Union[ScanHeader, _Mapping]] = ..., tile: _Optional[_Union[ScanTile, _Mapping]] = ...) -> None: ...

class ScanProgress(_message.Message):
    __slots__ = ("received", "analyzed")
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    ANALYZED_FIELD_NUMBER: _ClassVar[int]
    received: float
    analyzed: float
    def __init__(self, received: _Optional[float] = ..., analyzed: _Optional[float] = ...) -> None: ...

class Grain(_message.Message):
    __slots__ = ("box", "score", "species", "species_score")
    BOX_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    SPECIES_SCORE_FIELD_NUMBER: _ClassVar[int]
    box: _common_pb2.Box
    score: float
    species: str
    species_score: float
    def __init__(self, box: _Optional[_Union[_common_pb2.Box, _Mapping]] = ..., score: _Optional[float] = ..., species: _Optional[str] = ..., species_score: _Optional[float] = ...) -> None: ...

class Grains(_message.Message):
    __slots__ = ("grains",)
    GRAINS_FIELD_NUMBER: _ClassVar[int]
    grains: _containers.RepeatedCompositeFieldContainer[Grain]
    def __init__(self, grains: _Optional[_Iterable[_Union[Grain, _Mapping]]] = ...) -> None: ...

class Summary(_message.Message):
    __slots__ = ("complete", "counts", "problems", "warnings", "detector", "classifier", "request_id")
    class CountsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    PROBLEMS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    DETECTOR_FIELD_NUMBER: _ClassVar[int]
    CLASSIFIER_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    complete: bool
    counts: _containers.ScalarMap[str, int]
    problems: _containers.RepeatedScalarFieldContainer[str]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    detector: _common_pb2.ModelRef
    classifier: _common_pb2.ModelRef
    request_id: str
    def __init__(self, complete: bool = ..., counts: _Optional[_Mapping[str, int]] = ..., problems: _Optional[_Iterable[str]] = ..., warnings: _Optional[_Iterable[str]] = ..., detector: _Optional[_Union[_common_pb2.ModelRef, _Mapping]] = ..., classifier: _Optional[_Union[_common_pb2.ModelRef, _Mapping]] = ..., request_id: _Optional[str] = ...) -> None: ...

class AnalyzeScanResponse(_message.Message):
    __slots__ = ("progress", "grains", "summary")
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    GRAINS_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    progress: ScanProgress
    grains: Grains
    summary: Summary
    def __init__(self, progress: _Optional[_Union[ScanProgress, _Mapping]] = ..., grains: _Optional[_Union[Grains, _Mapping]] = ..., summary: _Optional[_Union[Summary, _Mapping]] = ...) -> None: ...

class AnalyzeFieldRequest(_message.Message):
    __slots__ = ("image", "options")
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    image: _common_pb2.Image
    options: AnalysisOptions
    def __init__(self, image: _Optional[_Union[_common_pb2.Image, _Mapping]] = ..., options: _Optional[_Union[AnalysisOptions, _Mapping]] = ...) -> None: ...

class AnalyzeFieldResponse(_message.Message):
    __slots__ = ("grains", "summary")
    GRAINS_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    grains: _containers.RepeatedCompositeFieldContainer[Grain]
    summary: Summary
    def __init__(self, grains: _Optional[_Iterable[_Union[Grain, _Mapping]]] = ..., summary: _Optional[_Union[Summary, _Mapping]] = ...) -> None: ...

class AnalyzeHologramRequest(_message.Message):
    __slots__ = ("header", "options", "chunk")
    HEADER_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    CHUNK_FIELD_NUMBER: _ClassVar[int]
    header: _registration_pb2.HologramHeader
    options: AnalysisOptions
    chunk: bytes
    def __init__(self, header: _Optional[_Union[_registration_pb2.HologramHeader, _Mapping]] = ..., options: _Optional[_Union[AnalysisOptions, _Mapping]] = ..., chunk: _Optional[bytes] = ...) -> None: ...

class AnalyzeHologramResponse(_message.Message):
    __slots__ = ("grains", "summary")
    GRAINS_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    grains: Grains
    summary: Summary
    def __init__(self, grains: _Optional[_Union[Grains, _Mapping]] = ..., summary: _Optional[_Union[Summary, _Mapping]] = ...) -> None: ...

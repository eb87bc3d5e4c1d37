from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Instrument(_message.Message):
    __slots__ = ("wavelength_um", "pixel_um", "nearest_um", "farthest_um", "refractive_index")
    WAVELENGTH_UM_FIELD_NUMBER: _ClassVar[int]
    PIXEL_UM_FIELD_NUMBER: _ClassVar[int]
    NEAREST_UM_FIELD_NUMBER: _ClassVar[int]
    FARTHEST_UM_FIELD_NUMBER: _ClassVar[int]
    REFRACTIVE_INDEX_FIELD_NUMBER: _ClassVar[int]
    wavelength_um: float
    pixel_um: float
    nearest_um: float
    farthest_um: float
    refractive_index: float
    def __init__(self, wavelength_um: _Optional[float] = ..., pixel_um: _Optional[float] = ..., nearest_um: _Optional[float] = ..., farthest_um: _Optional[float] = ..., refractive_index: _Optional[float] = ...) -> None: ...

class HologramHeader(_message.Message):
    __slots__ = ("instrument", "width", "height", "has_background", "wants_field")
    INSTRUMENT_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    HAS_BACKGROUND_FIELD_NUMBER: _ClassVar[int]
    WANTS_FIELD_FIELD_NUMBER: _ClassVar[int]
    instrument: Instrument
    width: int
    height: int
    has_background: bool
    wants_field: bool
    def __init__(self, instrument: _Optional[_Union[Instrument, _Mapping]] = ..., width: _Optional[int] = ..., height: _Optional[int] = ..., has_background: bool = ..., wants_field: bool = ...) -> None: ...

class ReconstructRequest(_message.Message):
    __slots__ = ("header", "chunk")
    HEADER_FIELD_NUMBER: _ClassVar[int]
    CHUNK_FIELD_NUMBER: _ClassVar[int]
    header: HologramHeader
    chunk: bytes
    def __init__(self, header: _Optional[_Union[HologramHeader, _Mapping]] = ..., chunk: _Optional[bytes] = ...) -> None: ...

class Focus(_message.Message):
    __slots__ = ("distance_um", "at_range_end", "doubtful", "tried_um", "score")
    DISTANCE_UM_FIELD_NUMBER: _ClassVar[int]
    AT_RANGE_END_FIELD_NUMBER: _ClassVar[int]
    DOUBTFUL_FIELD_NUMBER: _ClassVar[int]
    TRIED_UM_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    distance_um: float
    at_range_end: bool
    doubtful: bool
    tried_um: _containers.RepeatedScalarFieldContainer[float]
    score: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, distance_um: _Optional[float] = ..., at_range_end: bool = ..., doubtful: bool = ..., tried_um: _Optional[_Iterable[float]] = ..., score: _Optional[_Iterable[float]] = ...) -> None: ...

class ReconstructResponse(_message.Message):
    __slots__ = ("focus", "picture_chunk", "field_chunk")
    FOCUS_FIELD_NUMBER: _ClassVar[int]
    PICTURE_CHUNK_FIELD_NUMBER: _ClassVar[int]
    FIELD_CHUNK_FIELD_NUMBER: _ClassVar[int]
    focus: Focus
    picture_chunk: bytes
    field_chunk: bytes
    def __init__(self, focus: _Optional[_Union[Focus, _Mapping]] = ..., picture_chunk: _Optional[bytes] = ..., field_chunk: _Optional[bytes] = ...) -> None: ...

class AlignRequest(_message.Message):
    __slots__ = ("optical", "hologram", "paired")
    OPTICAL_FIELD_NUMBER: _ClassVar[int]
    HOLOGRAM_FIELD_NUMBER: _ClassVar[int]
    PAIRED_FIELD_NUMBER: _ClassVar[int]
    optical: _containers.RepeatedScalarFieldContainer[float]
    hologram: _containers.RepeatedScalarFieldContainer[float]
    paired: bool
    def __init__(self, optical: _Optional[_Iterable[float]] = ..., hologram: _Optional[_Iterable[float]] = ..., paired: bool = ...) -> None: ...

class AlignResponse(_message.Message):
    __slots__ = ("hologram_to_optical", "residual_px", "matches")
    HOLOGRAM_TO_OPTICAL_FIELD_NUMBER: _ClassVar[int]
    RESIDUAL_PX_FIELD_NUMBER: _ClassVar[int]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    hologram_to_optical: _containers.RepeatedScalarFieldContainer[float]
    residual_px: float
    matches: int
    def __init__(self, hologram_to_optical: _Optional[_Iterable[float]] = ..., residual_px: _Optional[float] = ..., matches: _Optional[int] = ...) -> None: ...

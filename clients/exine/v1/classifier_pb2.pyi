from exine.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SizeUnit(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SIZE_UNIT_UNSPECIFIED: _ClassVar[SizeUnit]
    SIZE_UNIT_PIXELS: _ClassVar[SizeUnit]
    SIZE_UNIT_MICRONS: _ClassVar[SizeUnit]
SIZE_UNIT_UNSPECIFIED: SizeUnit
SIZE_UNIT_PIXELS: SizeUnit
SIZE_UNIT_MICRONS: SizeUnit

class DescribeClassifierRequest(_message.Message):
    __slots__ = ("model",)
    MODEL_FIELD_NUMBER: _ClassVar[int]
    model: _common_pb2.ModelRef
    def __init__(self, model: _Optional[_Union[_common_pb2.ModelRef, _Mapping]] = ...) -> None: ...

class DescribeClassifierResponse(_message.Message):
    __slots__ = ("model", "species", "input_px", "size_unit", "grain_size", "runtime", "modalities", "context", "stretched", "digest")
    MODEL_FIELD_NUMBER: _ClassVar[int]
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    INPUT_PX_FIELD_NUMBER: _ClassVar[int]
    SIZE_UNIT_FIELD_NUMBER: _ClassVar[int]
    GRAIN_SIZE_FIELD_NUMBER: _ClassVar[int]
    RUNTIME_FIELD_NUMBER: _ClassVar[int]
    MODALITIES_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    STRETCHED_FIELD_NUMBER: _ClassVar[int]
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    model: _common_pb2.ModelRef
    species: _containers.RepeatedScalarFieldContainer[str]
    input_px: int
    size_unit: SizeUnit
    grain_size: _common_pb2.SizeRange
    runtime: str
    modalities: _containers.RepeatedScalarFieldContainer[_common_pb2.Modality]
    context: float
    stretched: bool
    digest: str
    def __init__(self, model: _Optional[_Union[_common_pb2.ModelRef, _Mapping]] = ..., species: _Optional[_Iterable[str]] = ..., input_px: _Optional[int] = ..., size_unit: _Optional[_Union[SizeUnit, str]] = ..., grain_size: _Optional[_Union[_common_pb2.SizeRange, _Mapping]] = ..., runtime: _Optional[str] = ..., modalities: _Optional[_Iterable[_Union[_common_pb2.Modality, str]]] = ..., context: _Optional[float] = ..., stretched: bool = ..., digest: _Optional[str] = ...) -> None: ...

class Crop(_message.Message):
    __slots__ = ("image", "box", "downsample")
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    BOX_FIELD_NUMBER: _ClassVar[int]
    DOWNSAMPLE_FIELD_NUMBER: _ClassVar[int]
    image: _common_pb2.Image
    box: _common_pb2.Box
    downsample: float
    def __init__(self, image: _Optional[_Union[_common_pb2.Image, _Mapping]] = ..., box: _Optional[_Union[_common_pb2.Box, _Mapping]] = ..., downsample: _Optional[float] = ...) -> None: ...

class ClassifyRequest(_message.Message):
    __slots__ = ("model", "crops", "microns_per_pixel")
    MODEL_FIELD_NUMBER: _ClassVar[int]
    CROPS_FIELD_NUMBER: _ClassVar[int]
    MICRONS_PER_PIXEL_FIELD_NUMBER: _ClassVar[int]
    model: _common_pb2.ModelRef
    crops: _containers.RepeatedCompositeFieldContainer[Crop]
    microns_per_pixel: float
    def __init__(self, model: _Optional[_Union[_common_pb2.ModelRef, _Mapping]] = ..., crops: _Optional[_Iterable[_Union[Crop, _Mapping]]] = ..., microns_per_pixel: _Optional[float] = ...) -> None: ...

class ClassifyResponse(_message.Message):
    __slots__ = ("model", "predictions")
    MODEL_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    model: _common_pb2.ModelRef
    predictions: _containers.RepeatedCompositeFieldContainer[Prediction]
    def __init__(self, model: _Optional[_Union[_common_pb2.ModelRef, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[Prediction, _Mapping]]] = ...) -> None: ...

class Prediction(_message.Message):
    __slots__ = ("species", "score", "nearest_species", "chances")
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    NEAREST_SPECIES_FIELD_NUMBER: _ClassVar[int]
    CHANCES_FIELD_NUMBER: _ClassVar[int]
    species: str
    score: float
    nearest_species: str
    chances: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, species: _Optional[str] = ..., score: _Optional[float] = ..., nearest_species: _Optional[str] = ..., chances: _Optional[_Iterable[float]] = ...) -> None: ...

class ClassifyStreamRequest(_message.Message):
    __slots__ = ("id", "request")
    ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    id: int
    request: ClassifyRequest
    def __init__(self, id: _Optional[int] = ..., request: _Optional[_Union[ClassifyRequest, _Mapping]] = ...) -> None: ...

class ClassifyStreamResponse(_message.Message):
    __slots__ = ("id", "response", "error")
    ID_FIELD_NUMBER: _ClassVar[int]
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    id: int
    response: ClassifyResponse
    error: _common_pb2.Error
    def __init__(self, id: _Optional[int] = ..., response: _Optional[_Union[ClassifyResponse, _Mapping]] = ..., error: _Optional[_Union[_common_pb2.Error, _Mapping]] = ...) -> None: ...

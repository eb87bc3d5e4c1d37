"""`exine.v1.DetectorService`"""

from collections.abc import AsyncIterator

import grpc
from prometheus_client import Counter

from exine.errors import InputError
from exine.v1 import detector_pb2 as api
from exine.v1.common_pb2 import ModelRef
from exine.v1.detector_pb2_grpc import add_DetectorServiceServicer_to_server
from exine.wire import box_message, image_pixels
from exine_serving.detection import find_grains
from exine_serving.loaded import LoadedModel, LoadedModels
from exine_serving.manifest import DetectorManifest
from exine_serving.service import Context, Service, Setup

DEFAULT_MODEL = "starter"

_TILES = Counter("exine_detector_tiles", "Tiles searched.", ["model", "version"])
_GRAINS = Counter("exine_detector_grains", "Boxes returned, before seams are merged.")


class DetectorService(Service):
    name = "detector"
    full_name = "exine.v1.DetectorService"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._models = LoadedModels(DetectorManifest, setup.store)

    def add_to(self, server: grpc.aio.Server) -> None:
        add_DetectorServiceServicer_to_server(self, server)

    def warm_up(self, model: ModelRef) -> None:
        self._model(model)

    async def DescribeDetector(
        self, request: api.DescribeDetectorRequest, context: Context
    ) -> api.DescribeDetectorResponse:
        return await self.answer(self.describe, request, context)

    async def Detect(self, request: api.DetectRequest, context: Context) -> api.DetectResponse:
        return await self.answer(self.detect, request, context)

    async def DetectStream(
        self, messages: AsyncIterator[api.DetectStreamRequest], context: Context
    ) -> None:
        await self.answer_each(self.detect, messages, api.DetectStreamResponse, context)

    def describe(self, request: api.DescribeDetectorRequest) -> api.DescribeDetectorResponse:
        model = self._model(request.model)
        return api.DescribeDetectorResponse(
            model=model.ref,
            grain_px=model.grain_size,
            min_score=model.manifest.min_score,
            digest=model.digest,
            runtime=model.network.runtime,
            modalities=model.modalities,
            fixed_scale=model.manifest.fixed_scale,
            microns_per_pixel=model.manifest.mpp,
            size_spread=model.manifest.size_spread,
        )

    def detect(self, request: api.DetectRequest) -> api.DetectResponse:
        pixels = image_pixels(request.image)
        model = self._model(request.model)
        min_score = request.min_score if request.HasField("min_score") else model.manifest.min_score
        if not 0.001 <= min_score <= 1:
            raise InputError(f"min_score must be from 0.001 to 1, not {min_score:g}")
        found = find_grains(model.network, pixels, min_score, model.manifest.discount_cut)
        _TILES.labels(model.ref.name, model.ref.version).inc()
        _GRAINS.inc(len(found))
        detections = [
            api.Detection(box=box_message(box), score=score)
            for box, score in zip(found.boxes, found.scores, strict=True)
        ]
        return api.DetectResponse(model=model.ref, detections=detections)

    def _model(self, ref: ModelRef) -> LoadedModel[DetectorManifest]:
        return self._models.get(ref.name or DEFAULT_MODEL, ref.version)

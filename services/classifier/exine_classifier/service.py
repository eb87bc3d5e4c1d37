"""`exine.v1.ClassifierService`"""

from collections.abc import AsyncIterator

import grpc
import numpy as np
from prometheus_client import Counter

from exine.errors import InputError
from exine.result import UNKNOWN
from exine.v1 import classifier_pb2 as api
from exine.v1.classifier_pb2_grpc import add_ClassifierServiceServicer_to_server
from exine.v1.common_pb2 import ModelRef
from exine_classifier.crops import framed_crops
from exine_serving.classification import name_grains
from exine_serving.loaded import LoadedModel, LoadedModels
from exine_serving.manifest import ClassifierManifest
from exine_serving.service import Context, Service, Setup

_UNITS = {"px": api.SIZE_UNIT_PIXELS, "um": api.SIZE_UNIT_MICRONS}
_GRAINS = Counter("exine_classifier_grains", "Grains named.", ["model", "version", "species"])


class ClassifierService(Service):
    name = "classifier"
    full_name = "exine.v1.ClassifierService"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._models = LoadedModels(ClassifierManifest, setup.store)

    def add_to(self, server: grpc.aio.Server) -> None:
        add_ClassifierServiceServicer_to_server(self, server)

    def warm_up(self, model: ModelRef) -> None:
        if model.name:
            self._model(model)

    async def DescribeClassifier(
        self, request: api.DescribeClassifierRequest, context: Context
    ) -> api.DescribeClassifierResponse:
        return await self.answer(self.describe, request, context)

    async def Classify(
        self, request: api.ClassifyRequest, context: Context
    ) -> api.ClassifyResponse:
        return await self.answer(self.classify, request, context)

    async def ClassifyStream(
        self, messages: AsyncIterator[api.ClassifyStreamRequest], context: Context
    ) -> None:
        await self.answer_each(self.classify, messages, api.ClassifyStreamResponse, context)

    def describe(self, request: api.DescribeClassifierRequest) -> api.DescribeClassifierResponse:
        model = self._model(request.model)
        return api.DescribeClassifierResponse(
            model=model.ref,
            species=model.manifest.classes,
            input_px=model.manifest.input_px,
            size_unit=_UNITS[model.manifest.size_unit],
            grain_size=model.grain_size,
            digest=model.digest,
            runtime=model.network.runtime,
            modalities=model.modalities,
            context=model.manifest.context,
            stretched=model.manifest.stretched,
        )

    def classify(self, request: api.ClassifyRequest) -> api.ClassifyResponse:
        model = self._model(request.model)
        reply = api.ClassifyResponse(model=model.ref)
        if request.crops:
            squares, sizes = framed_crops(request, model.manifest)
            verdicts = name_grains(model.network, model.manifest, squares, sizes, model.glance)
            names = (*model.manifest.classes, UNKNOWN)
            columns = verdicts.answers, verdicts.scores, verdicts.nearest, verdicts.chances
            for answer, score, nearest, chances in zip(*(c.tolist() for c in columns), strict=True):
                reply.predictions.add(
                    species=names[answer],
                    score=score,
                    nearest_species=names[nearest],
                    chances=chances,
                )
            for name, count in zip(
                names, np.bincount(verdicts.answers, minlength=len(names)), strict=True
            ):
                _GRAINS.labels(model.ref.name, model.ref.version, name).inc(count)
        return reply

    def _model(self, ref: ModelRef) -> LoadedModel[ClassifierManifest]:
        if not ref.name:
            raise InputError("name a classifier in `model`; there is no default")
        return self._models.get(ref.name, ref.version)

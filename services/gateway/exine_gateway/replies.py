"""A result as the gateway's messages."""

import math
from collections.abc import Iterator

import numpy as np

from exine.arrays import Indices
from exine.metrics import REQUEST_ID
from exine.result import Result
from exine.v1 import gateway_pb2 as api
from exine.v1.common_pb2 import ModelRef
from exine.wire import box_message

_GRAINS_A_MESSAGE = 5000
_MOST_PROBLEMS = 20


def grains_of(result: Result, origin: Indices | None = None) -> Iterator[api.Grains]:
    boxes = result.boxes if origin is None else result.boxes + np.tile(origin, 2)
    for start in range(0, result.total, _GRAINS_A_MESSAGE):
        batch = api.Grains()
        for index in range(start, min(start + _GRAINS_A_MESSAGE, result.total)):
            sureness = result.species_scores[index]
            batch.grains.add(
                box=box_message(boxes[index]),
                score=result.scores[index],
                species=result.species[index],
                species_score=None if math.isnan(sureness) else sureness,
            )
        yield batch


def summary_of(result: Result) -> api.Summary:
    detector, classifier = (
        (model := result.provenance[kind])
        and ModelRef(name=model["name"], version=model["version"])
        for kind in ("detector", "classifier")
    )
    return api.Summary(
        complete=result.complete,
        counts=result.counts if result.complete else {},
        problems=result.problems[:_MOST_PROBLEMS],
        warnings=result.warnings,
        detector=detector,
        classifier=classifier,
        request_id=REQUEST_ID.get(),
    )

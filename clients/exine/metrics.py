"""The client's Prometheus metrics. No label holds a file name, which can name a patient."""

import uuid
from collections.abc import Callable
from contextvars import ContextVar

from prometheus_client import Counter, Histogram

from exine.errors import ExineError
from exine.result import Result

REQUEST_ID = ContextVar("request_id", default="")
"""Sent with every call, so that one slide can be followed through the logs of all services."""

SLIDES = Counter("exine_client_slides", "Slides analysed, by how they ended.", ["status"])
# A series that begins at one shows no increase, so an alert would miss the first such slide.
for _status in ("ok", "incomplete", "failed"):
    SLIDES.labels(_status)
SLIDE_SECONDS = Histogram(
    "exine_client_slide_seconds",
    "Time from opening a slide to its result.",
    buckets=(0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800),
)
REQUESTS = Counter(
    "exine_client_requests", "Tiles and crop batches sent, by outcome.", ["service", "outcome"]
)
GRAINS = Counter("exine_client_grains", "Grains on complete slides.", ["species"])
RETRIES = Counter("exine_client_retries", "Calls that were made again.", ["service"])


def observed(analyze: Callable[[], Result]) -> Result:
    """Run one analysis under a request id, and count how it ended."""
    token = REQUEST_ID.set(REQUEST_ID.get() or uuid.uuid4().hex)
    try:
        with SLIDE_SECONDS.time():
            result = analyze()
    except ExineError:
        SLIDES.labels("failed").inc()
        raise
    finally:
        REQUEST_ID.reset(token)
    SLIDES.labels(result.status).inc()
    for species, count in result.counts.items() if result.complete else ():
        GRAINS.labels(species).inc(count)
    return result

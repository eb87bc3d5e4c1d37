"""The Prometheus metrics that all services share."""

from prometheus_client import Counter, Gauge, Histogram

REQUESTS = Counter(
    "exine_requests",
    "Unary calls and stream messages answered, by gRPC status.",
    ["service", "method", "code"],
)
REQUEST_SECONDS = Histogram(
    "exine_request_seconds",
    "Time to answer one call or stream message, with its wait for a core.",
    ["service", "method"],
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800),
)
IN_FLIGHT = Gauge("exine_requests_in_flight", "Requests being answered or waiting.", ["service"])
QUEUED = Gauge("exine_queue_depth", "Requests that wait for a core.")
HELD_BYTES = Gauge("exine_held_bytes", "Memory set aside for callers' pixels.", ["service"])
MODEL_LOADS = Counter(
    "exine_model_loads", "Models loaded.", ["service", "model", "version", "runtime"]
)

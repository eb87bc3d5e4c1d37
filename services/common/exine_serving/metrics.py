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
)
IN_FLIGHT = Gauge("exine_requests_in_flight", "Requests being answered or waiting.", ["service"])
MODEL_LOADS = Counter(
    "exine_model_loads", "Models loaded.", ["service", "model", "version", "runtime"]
)

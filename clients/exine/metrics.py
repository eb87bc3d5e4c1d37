"""The client's Prometheus metrics. No label holds a file name, which can name a patient."""

from prometheus_client import Counter, Histogram

SLIDES = Counter("exine_client_slides", "Slides analysed, by how they ended.", ["status"])
SLIDE_SECONDS = Histogram(
    "exine_client_slide_seconds",
    "Time from opening a slide to its result.",
    buckets=(0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800),
)
REQUESTS = Counter(
    "exine_client_requests", "Tiles and crop batches sent, by outcome.", ["service", "outcome"]
)
GRAINS = Counter("exine_client_grains", "Grains on complete slides.", ["species"])

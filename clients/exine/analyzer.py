"""The Python API."""

import os
import weakref
from contextlib import ExitStack
from typing import TYPE_CHECKING, Self

from exine.embedded import EmbeddedServices
from exine.errors import ExineError
from exine.settings import Settings

if TYPE_CHECKING:
    from exine.arrays import Floats, Pixels
    from exine.connection import Connection
    from exine.pipeline import Progress
    from exine.result import Result
    from exine.slides import Slide


class Analyzer:
    """Analyses slides through the gRPC services. Use it in a `with` block, or call `close`.

    Args:
        detector: A model, as `NAME` or `NAME@VERSION`.
        classifier: Likewise. Without one, every grain is counted as `unclassified`.
        server: The `HOST:PORT` of running services. Without it, they are started here.
        classifier_server: Where the classifier runs, if that is not `server`.
    """

    def __init__(
        self,
        *,
        detector: str = "starter",
        classifier: str | None = None,
        server: str | None = None,
        classifier_server: str | None = None,
    ) -> None:
        self._models = {"detector": detector} | ({"classifier": classifier} if classifier else {})
        self._addresses = {"detector": server, "classifier": classifier_server or server}
        self._connections: dict[str, Connection] = {}
        self._resources = ExitStack()
        self._finalizer = weakref.finalize(self, self._resources.close)
        missing = {key: name for key, name in self._models.items() if not self._addresses[key]}
        if missing:
            self._embedded = EmbeddedServices(missing)
            self._resources.callback(self._embedded.close)

    def analyze(
        self,
        slide: "str | os.PathLike[str] | Pixels | Slide",
        *,
        mpp: float | None = None,
        grain_px: float | None = None,
        min_score: float | None = None,
        tile_px: int = 1024,
        boxes: "Floats | None" = None,
        progress: "Progress | None" = None,
    ) -> "Result":
        """Find, name and count the grains of one slide. Check `complete` on the result.

        Args:
            slide: A file, or a uint8 array of (height, width, 3) RGB or (height, width) grey.
            mpp: µm per pixel. It replaces the scale that the file states.
            grain_px: The diameter of the smallest taxon, in pixels. Found by probing if left out.
            min_score: The lowest detector score that counts. By default, the model's own.
            tile_px: The longest side of the tiles that the detector is sent.
            boxes: (n, 4) boxes to name, in place of those that the detector would find.
            progress: Called with the number of tiles that are done, and their total.

        Raises:
            ExineError: With the cause, if the slide cannot be read or a service fails as a whole.
        """
        # Imported here, so that embedded services start up while these libraries load.
        from exine import metrics
        from exine.pipeline import analyze_slide
        from exine.remote import RemoteClassifier, RemoteDetector
        from exine.slides import InMemorySlide, Slide, open_slide
        from exine.wire import model_ref

        if not self._finalizer.alive:
            raise ExineError("this Analyzer is closed")
        settings = Settings(mpp, grain_px, min_score, tile_px)
        models = {service: model_ref(name) for service, name in self._models.items()}
        try:
            with metrics.SLIDE_SECONDS.time(), ExitStack() as opening:
                if isinstance(slide, str | os.PathLike):
                    slide = opening.enter_context(open_slide(slide))
                elif not isinstance(slide, Slide):
                    slide = InMemorySlide(slide)
                detector = RemoteDetector(self._connection("detector"), models["detector"])
                classifier = None
                if "classifier" in models:
                    connection = self._connection("classifier")
                    classifier = RemoteClassifier(connection, models["classifier"])
                result = analyze_slide(slide, detector, classifier, settings, progress, boxes)
        except ExineError:
            metrics.SLIDES.labels("failed").inc()
            raise
        metrics.SLIDES.labels(result.status).inc()
        for species, count in result.counts.items() if result.complete else ():
            metrics.GRAINS.labels(species).inc(count)
        return result

    def _connection(self, service: str) -> "Connection":
        from exine.connection import Connection

        if service not in self._connections:
            connection = Connection(service, self._addresses[service] or self._embedded.address())
            self._resources.callback(connection.close)
            self._connections[service] = connection
        return self._connections[service]

    def close(self) -> None:
        """Close the channels, and stop the services if they were started here."""
        self._finalizer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

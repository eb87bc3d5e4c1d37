"""The Python API."""

import os
import weakref
from contextlib import ExitStack
from typing import TYPE_CHECKING, Self

from exine.embedded import EmbeddedServices
from exine.errors import ExineError, InputError
from exine.holography.instrument import Instrument, read_instrument
from exine.settings import Settings

if TYPE_CHECKING:
    from exine.arrays import Floats, Pixels
    from exine.connection import Connection
    from exine.holography.frames import FrameSource
    from exine.holography.registered import RegisteredPair
    from exine.holography.remote import Reconstruction, RemoteRegistration
    from exine.pipeline import Progress
    from exine.remote import RemoteClassifier, RemoteDetector
    from exine.result import Result
    from exine.slides import Slide

InstrumentSource = str | os.PathLike[str] | Instrument
_KNOWS_HOLOGRAMS = "starter"


class Analyzer:
    """Analyses slides through the gRPC services. Use it in a `with` block, or call `close`.

    Args:
        detector: A model, as `NAME` or `NAME@VERSION`.
        classifier: Likewise. Without one, every grain is counted as `unclassified`.
        server: The `HOST:PORT` of running services. Without it, they are started here.
        classifier_server: Where the classifier runs, if that is not `server`.
        registration_server: Likewise, for holograms.
    """

    def __init__(
        self,
        *,
        detector: str = "starter",
        classifier: str | None = None,
        server: str | None = None,
        classifier_server: str | None = None,
        registration_server: str | None = None,
    ) -> None:
        self._models = {"detector": detector, "registration": ""}
        self._models |= {"classifier": classifier} if classifier else {}
        self._addresses = {
            "detector": server,
            "classifier": classifier_server or server,
            "registration": registration_server or server,
        }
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
        instrument: InstrumentSource | None = None,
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
            instrument: An instrument file. `slide` is then a hologram, of any bit depth.
            progress: Called with the number of tiles that are done, and their total.

        Raises:
            ExineError: With the cause, if the slide cannot be read or a service fails as a whole.
        """
        # Imported here, so that embedded services start up while these libraries load.
        from exine import metrics
        from exine.holography.counting import analyze_hologram
        from exine.pipeline import analyze_slide
        from exine.slides import InMemorySlide, Slide, open_slide

        settings = Settings(mpp, grain_px, min_score, tile_px)
        try:
            with metrics.SLIDE_SECONDS.time(), ExitStack() as opening:
                if instrument:
                    if isinstance(slide, Slide) or mpp:
                        raise InputError("a hologram is a file or an array, and takes no mpp")
                    job = self._detector(), self._classifier(), settings, progress, boxes
                    result = analyze_hologram(slide, _read(instrument), self._registration(), *job)
                else:
                    if isinstance(slide, str | os.PathLike):
                        slide = opening.enter_context(open_slide(slide))
                    elif not isinstance(slide, Slide):
                        slide = InMemorySlide(slide)
                    models = self._detector(), self._classifier()
                    result = analyze_slide(slide, *models, settings, progress, boxes)
        except ExineError:
            metrics.SLIDES.labels("failed").inc()
            raise
        metrics.SLIDES.labels(result.status).inc()
        for species, count in result.counts.items() if result.complete else ():
            metrics.GRAINS.labels(species).inc(count)
        return result

    def reconstruct(
        self, hologram: "FrameSource", instrument: InstrumentSource
    ) -> "Reconstruction":
        """Find a hologram's focus, and the complex field there. It is a file or a 2-D array."""
        from exine.holography.frames import read_frame

        return self._registration().reconstruct(read_frame(hologram), _read(instrument), True)

    def register(
        self,
        optical: "str | os.PathLike[str] | Pixels | Slide",
        hologram: "FrameSource",
        instrument: InstrumentSource,
        *,
        mpp: float | None = None,
        landmarks: "Floats | None" = None,
    ) -> "RegisteredPair":
        """Analyse an optical image, and align a hologram of the same slide with it.

        Args:
            landmarks: (n, 4) as optical x and y, then hologram x and y. Without them, the pattern
                of the grains is matched.

        Raises:
            InputError: If the two cannot be aligned, as when they show different slides.
        """
        from exine.holography.registered import register_pair

        return register_pair(
            lambda: self.analyze(optical, mpp=mpp),
            hologram,
            _read(instrument),
            self._registration(),
            self._detector(_KNOWS_HOLOGRAMS),
            landmarks,
        )

    def _detector(self, model: str | None = None) -> "RemoteDetector":
        from exine.remote import RemoteDetector
        from exine.wire import model_ref

        reference = model_ref(model or self._models["detector"])
        return RemoteDetector(self._connection("detector"), reference)

    def _classifier(self) -> "RemoteClassifier | None":
        from exine.remote import RemoteClassifier
        from exine.wire import model_ref

        if "classifier" not in self._models:
            return None
        reference = model_ref(self._models["classifier"])
        return RemoteClassifier(self._connection("classifier"), reference)

    def _registration(self) -> "RemoteRegistration":
        from exine.holography.remote import RemoteRegistration

        return RemoteRegistration(self._connection("registration"))

    def _connection(self, service: str) -> "Connection":
        from exine.connection import Connection

        if not self._finalizer.alive:
            raise ExineError("this Analyzer is closed")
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


def _read(instrument: InstrumentSource) -> Instrument:
    return instrument if isinstance(instrument, Instrument) else read_instrument(instrument)

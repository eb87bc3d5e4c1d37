"""The Python API."""

import os
from typing import TYPE_CHECKING, Self

from exine.errors import InputError
from exine.holography.instrument import Instrument, read_instrument
from exine.services import Services
from exine.settings import Settings

if TYPE_CHECKING:
    from exine.arrays import Floats, Pixels
    from exine.holography.frames import FrameSource
    from exine.holography.registered import RegisteredPair
    from exine.holography.remote import Reconstruction
    from exine.pipeline import Progress
    from exine.remote import RemoteClassifier, RemoteDetector
    from exine.result import Result
    from exine.slides import Slide

InstrumentSource = str | os.PathLike[str] | Instrument
_KNOWS_HOLOGRAMS = "starter"


class Analyzer:
    """Analyses slides through the gRPC services. Use it in a `with` block, or call `close`.

    With `EXINE_TLS` set to a folder of certificates, servers are called over mutual TLS.

    Args:
        detector: A model, as `NAME` or `NAME@VERSION`.
        classifier: Likewise. Without one, every grain is counted as `unclassified`.
        server: The `HOST:PORT` of running services, or `IP:PORT,IP:PORT` of replicas.
            Without it, they are started here.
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
        self._detector, self._classifier = detector, classifier
        addresses = {"detector": server, "registration": registration_server or server}
        addresses |= {"classifier": classifier_server or server} if classifier else {}
        self._services = Services(addresses, {"detector": detector, "classifier": classifier or ""})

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
        from exine.holography.frames import read_hologram
        from exine.pipeline import analyze_slide
        from exine.slides import InMemorySlide, Slide, open_slide

        settings = Settings(mpp, grain_px, min_score, tile_px)

        def job() -> "tuple[RemoteDetector, RemoteClassifier | None, Settings]":
            """Waits for the models, so it is called once the file has been decoded meanwhile."""
            return *self._models(), settings

        def analyzed() -> "Result":
            if instrument:
                if isinstance(slide, Slide) or mpp:
                    raise InputError("a hologram is a file or an array, and takes no mpp")
                hologram = read_hologram(slide, _read(instrument))
                registration = self._services.registration()
                return analyze_hologram(hologram, registration, *job(), progress, boxes)
            if isinstance(slide, str | os.PathLike):
                with open_slide(slide) as opened:
                    return analyze_slide(opened, *job(), progress, boxes)
            given = slide if isinstance(slide, Slide) else InMemorySlide(slide)
            return analyze_slide(given, *job(), progress, boxes)

        return metrics.observed(analyzed)

    def reconstruct(
        self, hologram: "FrameSource", instrument: InstrumentSource
    ) -> "Reconstruction":
        """Find a hologram's focus, and the complex field there. It is a file or a 2-D array."""
        from exine.holography.frames import read_hologram

        return self._services.registration().reconstruct(
            read_hologram(hologram, _read(instrument)), True
        )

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
        from exine.wire import model_ref

        return register_pair(
            lambda: self.analyze(optical, mpp=mpp),
            hologram,
            _read(instrument),
            self._services.registration(),
            self._services.detector(model_ref(_KNOWS_HOLOGRAMS)),
            landmarks,
        )

    def _models(self) -> "tuple[RemoteDetector, RemoteClassifier | None]":
        from exine.wire import model_ref

        detector, name = self._services.detector(model_ref(self._detector)), self._classifier
        return detector, self._services.classifier(model_ref(name)) if name else None

    def close(self) -> None:
        """Close the channels, and stop the services if they were started here."""
        self._services.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _read(instrument: InstrumentSource) -> Instrument:
    return instrument if isinstance(instrument, Instrument) else read_instrument(instrument)

"""The Python API."""

import os
import warnings
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from exine.errors import InputError
from exine.holography.instrument import Instrument, read_instrument
from exine.services import Services
from exine.settings import Sample, Settings

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from exine.arrays import Floats, Pixels
    from exine.batch.run import Batch
    from exine.holography.frames import FrameSource
    from exine.holography.registered import RegisteredPair
    from exine.holography.remote import Reconstruction
    from exine.pipeline import Progress
    from exine.region import Region
    from exine.remote import RemoteClassifier, RemoteDetector
    from exine.result import Result
    from exine.results.summary import Row
    from exine.slides import Slide

Location = str | os.PathLike[str]
InstrumentSource = Location | Instrument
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
        slide: "Location | NDArray[Any] | Slide",
        *,
        mpp: float | None = None,
        grain_px: float | None = None,
        min_score: float | None = None,
        tile_px: int = Settings.tile_px,
        boxes: "Floats | None" = None,
        instrument: InstrumentSource | None = None,
        roi: "Location | Region | None" = None,
        sample: Sample | None = None,
        progress: "Progress | None" = None,
    ) -> "Result":
        """Find, name and count the grains of one slide. Check `complete` on the result.

        Args:
            slide: A file, or an array of (height, width) grey or (height, width, 3 or 4) RGB.
            mpp: µm per pixel. It replaces the scale that the file states.
            grain_px: The diameter of the smallest taxon, in pixels. Found by probing if left out.
            min_score: The lowest detector score that counts. By default, the model's own.
            tile_px: The longest side of the tiles that the detector is sent.
            boxes: (n, 4) boxes to name, in place of those that the detector would find.
            instrument: An instrument file. `slide` is then a hologram, of any bit depth.
            roi: A GeoJSON file. Only grains whose centres lie in its areas are counted.
            sample: What was sampled, for concentrations.
            progress: Called with the number of tiles that are done, and their total.

        Raises:
            ExineError: With the cause, if the slide cannot be read or a service fails as a whole.
        """
        # Imported here, so that embedded services start up while these libraries load.
        import numpy as np

        from exine import metrics
        from exine.slides import Slide
        from exine.source import described

        settings = _settings(mpp, grain_px, min_score, tile_px, instrument, roi, sample)
        settings.sample.require_whole()
        source = (
            Path(slide)
            if isinstance(slide, str | os.PathLike)
            else slide
            if isinstance(slide, Slide)
            else np.asarray(slide)
        )

        def analyzed() -> "Result":
            if isinstance(source, Slide):
                return self._analyzed(source, settings, progress, boxes)
            with described(source) as description:
                result = self._analyzed(source, settings, progress, boxes)
                return replace(result, provenance=result.provenance | {"input": description()})

        return metrics.observed(analyzed)

    def analyze_all(
        self, paths: "Location | Iterable[Location]", out: Location, **options: Any
    ) -> "list[Row]":
        """Do what `exine analyze` does, and give a row for each slide. A bad file fails alone.

        Args:
            paths: Slides, or folders of them.
            out: Where the results go. What is done there already is not done again.
            options: Those of `batch`.
        """
        from exine.inputs import find_inputs

        given = [paths] if isinstance(paths, str | os.PathLike) else paths
        batch = self.batch(out, **options)
        return batch.run(
            batch.slides(find_inputs(list(map(Path, given)), batch.out, warnings.warn))
        )

    def batch(
        self,
        out: Location,
        *,
        redo: bool = False,
        samples: Location | None = None,
        roi: Location | None = None,
        **settings: Any,
    ) -> "Batch":
        """A batch that has not begun.

        Args:
            redo: Analyse even the slides that are done.
            samples: A CSV with each file's `volume`, `unit`, `markers_added` or `mpp`.
            roi: A GeoJSON file for all slides, or a folder with one for each.
            settings: `mpp`, `grain_px`, `min_score`, `instrument` and `sample`, as in `analyze`.
        """
        from exine.batch.run import Batch
        from exine.batch.samples import PerSlide

        regions = Path(roi) if roi and Path(roi).is_dir() else None
        common = _settings(roi=None if regions else roi, **settings)
        return Batch(
            self, Path(out), PerSlide(common, Path(samples) if samples else None, regions), redo
        )

    def method(self, settings: Settings) -> dict[str, Any]:
        """The models and the settings, as a result that began now would record them."""
        from exine.pipeline import method

        return method(*self._models(), settings)

    def _analyzed(
        self,
        source: "Path | NDArray[Any] | Slide",
        settings: Settings,
        progress: "Progress | None",
        boxes: "Floats | None",
    ) -> "Result":
        from exine.feed import Feed
        from exine.holography.counting import analyze_hologram
        from exine.holography.frames import read_hologram
        from exine.pipeline import analyze_slide
        from exine.slides import InMemorySlide, Slide, open_slide

        # The models are waited for only once the file has been decoded.
        if isinstance(source, Slide):
            if settings.instrument:
                raise InputError("a hologram is a file or an array")
            return analyze_slide(source, *self._models(), settings, progress, boxes)
        if settings.instrument:
            job = read_hologram(source, settings.instrument), self._services.registration()
            return analyze_hologram(*job, *self._models(), settings, progress, boxes, True)
        with open_slide(source) if isinstance(source, Path) else InMemorySlide(source) as slide:
            feed = Feed(slide, illustrated=True)
            return analyze_slide(feed, *self._models(), settings, progress, boxes)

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
        optical: "Location | Pixels | Slide",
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


def analyze(
    slide: "Location | NDArray[Any]",
    *,
    detector: str = "starter",
    classifier: str | None = None,
    server: str | None = None,
    **options: Any,
) -> "Result":
    """Count one slide. See `Analyzer` and `Analyzer.analyze` for the arguments.

    The services stay up for the next call, until Python exits.
    """
    return _kept_analyzer(detector, classifier, server).analyze(slide, **options)


@lru_cache(2)
def _kept_analyzer(detector: str, classifier: str | None, server: str | None) -> Analyzer:
    return Analyzer(detector=detector, classifier=classifier, server=server)


def _settings(
    mpp: float | None = None,
    grain_px: float | None = None,
    min_score: float | None = None,
    tile_px: int = Settings.tile_px,
    instrument: InstrumentSource | None = None,
    roi: "Location | Region | None" = None,
    sample: Sample | None = None,
) -> Settings:
    if isinstance(roi, str | os.PathLike):
        from exine.region import read_region

        roi = read_region(roi)
    # NumPy's numbers would not go into JSON.
    mpp, grain_px, min_score = (x if x is None else float(x) for x in (mpp, grain_px, min_score))
    lensless = _read(instrument) if instrument else None
    return Settings(mpp, grain_px, min_score, int(tile_px), lensless, roi, sample or Sample())


def _read(instrument: InstrumentSource) -> Instrument:
    return instrument if isinstance(instrument, Instrument) else read_instrument(instrument)

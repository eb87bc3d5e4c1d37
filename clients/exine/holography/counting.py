"""Count a hologram: prepare it as the models were taught, and give it to the one pipeline."""

from dataclasses import replace

from exine.arrays import Floats
from exine.feed import Feed
from exine.holography.frames import Hologram, raw_slide
from exine.holography.remote import RemoteRegistration
from exine.pipeline import Progress, analyze_slide
from exine.remote import RemoteClassifier, RemoteDetector, taught_modality
from exine.result import Result
from exine.settings import Settings


def analyze_hologram(
    hologram: Hologram,
    registration: RemoteRegistration,
    detector: RemoteDetector,
    classifier: RemoteClassifier | None,
    settings: Settings,
    progress: Progress | None = None,
    boxes: Floats | None = None,
    illustrated: bool = False,
) -> Result:
    models = [detector if boxes is None else None, classifier]
    modality = taught_modality(models, ["hologram", "raw-hologram"])
    job = detector, classifier, settings, progress, boxes
    if modality == "raw-hologram":
        raw = raw_slide(hologram.frame, hologram.instrument.pixel_um)
        return analyze_slide(Feed(raw, illustrated), *job)
    done = registration.reconstruct(hologram, with_field=False)
    result = analyze_slide(Feed(done.slide(), illustrated), *job)
    focus = {"distance_um": round(done.distance_um, 1)}
    result = replace(result, provenance=result.provenance | focus)
    # Out of focus, grains are missed. That must not pass for a count.
    if done.focus.at_range_end:
        return replace(result, problems=(done.doubt, *result.problems))
    return replace(result, warnings=(done.doubt, *result.warnings)) if done.doubt else result

"""`exine transfer`"""

from argparse import Namespace

from exine.analyzer import Analyzer
from exine.cli.terminal import say, warn
from exine.datasets.dataset import ANY_GRAIN
from exine.datasets.writing import YoloWriter, new_dataset
from exine.errors import InputError, LimitError, UsageError
from exine.holography import transfer
from exine.holography.frames import raw_slide, read_frame
from exine.holography.instrument import Instrument, read_instrument
from exine.holography.pairs import PairFolder, find_pairs


def run(arguments: Namespace) -> int:
    is_paper = arguments.recipe == "paper"
    if arguments.box_area != 100 and not is_paper:
        raise UsageError("--box-area belongs to --recipe paper")
    instrument, pairs = read_instrument(arguments.instrument), find_pairs(arguments.pairs)
    failures = 0
    with (
        new_dataset(arguments.out, "raw-hologram" if is_paper else "hologram") as writer,
        Analyzer(
            detector=arguments.detector, classifier=arguments.classifier, server=arguments.server
        ) as analyzer,
    ):
        for folder in pairs:
            try:
                _transfer(folder, analyzer, instrument, writer, arguments)
            except (InputError, LimitError) as error:
                failures += 1
                warn(f"{folder.path}: left out: {error}")
        if failures == len(pairs):
            raise InputError("no pair could be registered, so nothing was written")
    classes = ", ".join(writer.classes)
    say(f"Wrote {writer.boxes} model-labelled boxes ({classes}) to {arguments.out}, as YOLO.")
    if set(writer.classes) == {ANY_GRAIN}:
        say("They can train a detector. For species, add --classifier or optical.geojson.")
    return int(bool(failures))


def _transfer(
    folder: PairFolder,
    analyzer: Analyzer,
    instrument: Instrument,
    writer: YoloWriter,
    arguments: Namespace,
) -> None:
    drawn, hologram = folder.drawn_labels(), folder.image("hologram")
    pair = analyzer.register(folder.image("optical"), hologram, instrument, mpp=arguments.mpp)
    if pair.reconstruction.focus.at_range_end:
        raise InputError(pair.reconstruction.doubt)
    where = pair.alignment, pair.optical_size
    labels = transfer.completed_labels(pair.optical, *drawn)
    if arguments.recipe == "paper":
        raw = raw_slide(read_frame(hologram), instrument.pixel_um)
        done = transfer.warped_up(raw, *where, *labels, arguments.box_area / 100)
    else:
        done = transfer.carried_down(pair.reconstruction.slide(), *where, *labels)
    before = writer.boxes
    writer.add(folder.path.absolute().name, **vars(done), split=folder.split)
    for doubt in [*pair.doubts, *pair.optical.warnings]:
        warn(f"{folder.path}: {doubt}")
    say(
        f"{folder.path}: {writer.boxes - before} boxes, from {pair.alignment.matches} grains "
        f"matched to {pair.alignment.residual_px:.1f} optical px"
    )

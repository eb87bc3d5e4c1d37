"""`exine register`"""

import json
from argparse import Namespace

from exine.analyzer import Analyzer
from exine.cli.terminal import say, warn
from exine.files import write_atomically
from exine.holography.instrument import read_instrument
from exine.holography.landmarks import read_landmarks
from exine.pictures import write_picture
from exine.results.document import FORMAT_VERSION


def run(arguments: Namespace) -> int:
    instrument, out = read_instrument(arguments.instrument), arguments.out
    landmarks = read_landmarks(arguments.points) if arguments.points else None
    with Analyzer(detector=arguments.detector, server=arguments.server) as analyzer:
        pair = analyzer.register(
            arguments.optical,
            arguments.hologram,
            instrument,
            mpp=arguments.mpp,
            landmarks=landmarks,
        )
    alignment = pair.alignment
    out.mkdir(parents=True, exist_ok=True)
    write_picture(out / "overlay.jpg", pair.overlay())
    document = {
        "format_version": FORMAT_VERSION,
        "hologram_to_optical": alignment.hologram_to_optical.tolist(),
        "residual_px": round(alignment.residual_px, 3),
        "matches": alignment.matches,
        "method": "landmarks" if arguments.points else "grains",
        "scale": alignment.scale,
        "degrees": alignment.degrees,
        "mirrored": alignment.mirrored,
        "distance_um": round(pair.reconstruction.distance_um, 1),
        "warnings": pair.doubts,
    }
    write_atomically(out / "transform.json", json.dumps(document).encode())
    for doubt in pair.doubts:
        warn(doubt)
    say(
        f"Matched {alignment.matches} {document['method']} to {alignment.residual_px:.1f} optical "
        f"px RMS: scale {alignment.scale:.3f}, turned {alignment.degrees:.1f} degrees"
        f"{', mirrored' * alignment.mirrored}."
    )
    say(f"In {out / 'overlay.jpg'}, optical grains are magenta, and the hologram's green.")
    return 0

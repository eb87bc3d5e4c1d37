"""One decode, and the networks alone on inputs that lie ready: `bare.py SLIDE CLASSIFIER`."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import simplejpeg

from benchmarks.measuring import warm_seconds
from exine import Analyzer
from exine.boxes import diameters
from exine.cores import usable_cores
from exine.settings import Settings
from exine.slides import open_slide
from exine.tiling import Level, plan_tiles
from exine_serving.classification import name_grains
from exine_serving.detection import padded
from exine_serving.loaded import LoadedModels
from exine_serving.manifest import ClassifierManifest, DetectorManifest
from exine_serving.store import ModelStore


def main(path: str, classifier: str) -> None:
    with Analyzer(classifier=classifier) as analyzer:
        result = analyzer.analyze(path)
    finder = LoadedModels(DetectorManifest, ModelStore()).get("starter", 0)
    namer = LoadedModels(ClassifierManifest, ModelStore()).get(classifier, 0)
    with open_slide(path) as slide:
        levels = [Level(step) for step in result.provenance["downsamples"]]
        tiles = [
            padded(slide.read_region(t.x, t.y, t.width, t.height, t.level.downsample))[None]
            for t in plan_tiles(slide, levels, Settings().tile_px)
        ]
        squares = np.stack([namer.manifest.framing.square(slide, box) for box in result.boxes])
    batches = [slice(start, start + 256) for start in range(0, result.total, 256)]
    sizes, content = diameters(result.boxes), Path(path).read_bytes()

    def name(batch: slice) -> None:
        name_grains(namer.network, namer.manifest, squares[batch], sizes[batch], namer.glance)

    with ThreadPoolExecutor(usable_cores()) as pool:
        parts = {
            "decode": warm_seconds(lambda: simplejpeg.decode_jpeg(content), 1),
            "detector": warm_seconds(lambda: list(pool.map(finder.network, tiles)), 1),
            "classifier": warm_seconds(lambda: list(pool.map(name, batches)), 1),
        }
    print(json.dumps({"seconds": sum(parts.values()), "parts": parts}))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The real services, with plain float32 torch in place of OpenVINO.

`python -m benchmarks.reference` prints its address, and serves until its input is closed.
"""

import asyncio
import sys
from pathlib import Path

from exine_classifier.service import ClassifierService
from exine_detector.service import DetectorService
from exine_serving.manifest import Manifest
from exine_serving.server import listening
from exine_serving.store import ModelStore
from exine_trainer.classifier.network import Backbone, SpeciesClassifier, SpeciesHead
from exine_trainer.detector.network import GrainDetector, ServedDetector
from exine_trainer.export import TorchNetwork, load_weights


def load_reference(folder: Path, manifest: Manifest) -> TorchNetwork:
    if manifest.kind == "detector":
        detector = GrainDetector()
        load_weights(detector, folder)
        return TorchNetwork(ServedDetector(detector))
    classifier = SpeciesClassifier(Backbone(), SpeciesHead(len(manifest.classes)))
    load_weights(classifier, folder)
    return TorchNetwork(classifier)


async def main() -> None:
    services = [kind(ModelStore(), load_reference) for kind in (DetectorService, ClassifierService)]
    async with listening(services, "127.0.0.1:0") as port:
        print(f"127.0.0.1:{port}", flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(main())

"""Keep the models that requests name loaded."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Generic

from exine.errors import DamagedModelError, NotFoundError
from exine.v1.common_pb2 import Modality, ModelRef, SizeRange
from exine.wire import MODALITIES
from exine_serving import metrics
from exine_serving.manifest import MANIFEST_FILE, Kind, file_digest, read_manifest
from exine_serving.runtime import Network, load_glance, load_network
from exine_serving.store import ModelStore

_MODELS_KEPT = 4


@dataclass(frozen=True)
class LoadedModel(Generic[Kind]):
    ref: ModelRef
    manifest: Kind
    network: Network
    glance: Network | None
    digest: str

    @property
    def grain_size(self) -> SizeRange:
        return SizeRange(min=self.manifest.grain_size[0], max=self.manifest.grain_size[1])

    @property
    def modalities(self) -> "list[Modality]":
        return [MODALITIES[name] for name in self.manifest.modalities]


class LoadedModels(Generic[Kind]):
    """The most recently used models of one kind. A new one loads before an old one is dropped."""

    def __init__(self, kind: type[Kind], store: ModelStore) -> None:
        self._kind: type[Kind] = kind
        self._store = store
        self._cached: Callable[[str, int, Path], LoadedModel[Kind]] = lru_cache(_MODELS_KEPT)(
            self._load
        )
        self._locks: dict[Path, threading.Lock] = {}

    def get(self, name: str, version: int) -> LoadedModel[Kind]:
        """The store is asked each time, so that a promotion takes effect with no restart."""
        version, folder = self._store.locate(name, version)
        with self._locks.setdefault(folder, threading.Lock()):
            return self._cached(name, version, folder)

    def _load(self, name: str, version: int, folder: Path) -> LoadedModel[Kind]:
        try:
            manifest = read_manifest(folder)
            if not isinstance(manifest, self._kind):
                wanted = self._kind.model_fields["kind"].default
                raise NotFoundError(f"{name} is a {manifest.kind}, not a {wanted}")
            network = load_network(folder, manifest)
            glance = load_glance(folder, manifest, network)
        except DamagedModelError as error:
            raise DamagedModelError(f"cannot load {name}@{version}: {error}") from error
        metrics.MODEL_LOADS.labels(manifest.kind, name, version, network.runtime).inc()
        return LoadedModel(
            ModelRef(name=name, version=version),
            manifest,
            network,
            glance,
            file_digest(folder / MANIFEST_FILE),
        )

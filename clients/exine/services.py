"""The services that an analysis needs: running elsewhere, or started here."""

import threading
import weakref
from contextlib import ExitStack
from typing import TYPE_CHECKING

from exine.embedded import EmbeddedServices
from exine.errors import ExineError

if TYPE_CHECKING:
    from exine.connection import Connection
    from exine.holography.remote import RemoteRegistration
    from exine.remote import RemoteClassifier, RemoteDetector
    from exine.v1.common_pb2 import ModelRef


class Services:
    """`addresses` has each service by name. One with none is started, and loads its `models` entry.

    The methods import on use, so that embedded services start up while the libraries load.
    """

    def __init__(self, addresses: dict[str, str | None], models: dict[str, str]) -> None:
        self._addresses = addresses
        self._connections: dict[str, Connection] = {}
        self._lock = threading.Lock()
        self._resources = ExitStack()
        self.close = weakref.finalize(self, self._resources.close)
        if missing := {key: models.get(key, "") for key, there in addresses.items() if not there}:
            self._embedded = EmbeddedServices(missing)
            self._resources.callback(self._embedded.close)

    def detector(self, model: "ModelRef") -> "RemoteDetector":
        from exine.remote import RemoteDetector

        return RemoteDetector(self._connection("detector"), model)

    def classifier(self, model: "ModelRef") -> "RemoteClassifier | None":
        """None for a model with no name."""
        from exine.remote import RemoteClassifier

        return RemoteClassifier(self._connection("classifier"), model) if model.name else None

    def registration(self) -> "RemoteRegistration":
        from exine.holography.remote import RemoteRegistration

        return RemoteRegistration(self._connection("registration"))

    def _connection(self, service: str) -> "Connection":
        from exine.connection import Connection

        with self._lock:
            if not self.close.alive:
                raise ExineError("this Analyzer is closed")
            address = self._addresses[service] or self._embedded.address()
            if service not in self._connections:
                self._connections[service] = Connection(service, address)
                self._resources.callback(self._connections[service].close)
            return self._connections[service]

"""The failures that exine explains to its user. Each message is one line that names the cause."""

from collections.abc import Iterator
from contextlib import contextmanager


class ExineError(Exception):
    """The base of all errors below."""


class InputError(ExineError):
    """A file, or the pixels of a request, cannot be analysed."""


class NewerFormatError(InputError):
    """A later release wrote this file, so this one must neither read nor replace it."""

    def __init__(self, message: str = "this is from a newer release; upgrade exine") -> None:
        super().__init__(message)


class UsageError(ExineError):
    """A command was called wrongly."""


class NotFoundError(ExineError):
    """There is no such model, version, data set or job."""


class DamagedModelError(ExineError):
    """A model is in the store but cannot be used."""


class LimitError(ExineError):
    """Finishing would pass a stated limit, so no partial answer is given."""


class StorageError(ExineError):
    """A service could not write to its disk, and stored nothing."""


class RefusedError(ExineError):
    """The caller has no right to do that."""


class StalledError(ExineError):
    """The other side of a call went silent."""


class BusyError(ExineError):
    """A service has no room for more work now."""


class ServiceError(ExineError):
    """A service could not be started or reached, or failed as a whole."""


class MissingServiceError(ServiceError):
    """A server was reached, but runs other services."""


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        remedy = f"run pip install '.[{extra}]' in exine's folder"
        remedy += ", or name a running server with --server" * (extra == "serve")
        raise ServiceError(f"this needs {error.name}, which is not installed; {remedy}") from error

"""The model store: `models/<name>/<version>/`, where a version is a folder that never changes."""

import errno
import os
import re
import shutil
import uuid
from pathlib import Path

from platformdirs import user_data_path

from exine.errors import DamagedModelError, InputError, ModelNotFoundError
from exine.files import write_atomically
from exine_serving.manifest import read_manifest, verified

SHIPPED = Path(__file__).with_name("shipped")
"""The models inside the package. Their names cannot be published to."""

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")
_NAME_RULE = "a model's name is up to 64 letters, digits, dots, dashes and underscores"
_CURRENT_FILE = "current"


class ModelStore:
    def __init__(self, home: Path | None = None) -> None:
        home = home or Path(os.environ.get("EXINE_HOME") or user_data_path("exine"))
        self._root = home / "models"

    def names(self) -> list[str]:
        folders = [*SHIPPED.glob("*"), *self._root.glob("*")]
        return sorted(
            {f.name for f in folders if _NAME.fullmatch(f.name) and self.versions(f.name)}
        )

    def versions(self, name: str) -> list[int]:
        entries = self._folder(name).glob("[1-9]*")
        return sorted(int(entry.name) for entry in entries if entry.name.isdecimal())

    def locate(self, name: str, version: int = 0) -> tuple[int, Path]:
        """The number and the folder of a version. Zero stands for the current one."""
        versions = self.versions(name)
        if not versions:
            known = ", ".join(self.names())
            raise ModelNotFoundError(f"there is no model named {name}; the store has {known}")
        version = version or self._promoted(name) or versions[0]
        if version not in versions:
            known = ", ".join(map(str, versions))
            raise ModelNotFoundError(f"{name} has no version {version}; it has {known}")
        return version, self._folder(name) / str(version)

    def publish(self, name: str, source: Path) -> int:
        """Copy the model in `source` into the store, whole or not at all, as the next version.

        A name's first version is current. Later ones wait for `promote`.
        """
        self.require_publishable(name)
        manifest = read_manifest(source)
        if self.versions(name) and read_manifest(self.locate(name)[1]).kind != manifest.kind:
            raise InputError(f"{name} is not a {manifest.kind}; choose another name")
        staging = self._root / name / f".{uuid.uuid4().hex}.partial"
        try:
            shutil.copytree(source, staging)
            for file in manifest.sha256:
                verified(staging, manifest, file)
            while True:
                version = max(self.versions(name), default=0) + 1
                try:
                    staging.rename(staging.with_name(str(version)))
                    return version
                except OSError as error:
                    # Another publisher took this number first.
                    if error.errno not in (errno.ENOTEMPTY, errno.EEXIST):
                        raise
        finally:
            shutil.rmtree(staging, ignore_errors=True)

    def promote(self, name: str, version: int) -> None:
        """Make `version` the one that requests get when they name none."""
        self.require_publishable(name)
        version, folder = self.locate(name, version)
        write_atomically(folder.with_name(_CURRENT_FILE), f"{version}\n".encode())

    def require_publishable(self, name: str) -> None:
        if self._folder(name).parent == SHIPPED:
            raise InputError(f"{name} ships with exine and cannot change; choose another name")

    def _promoted(self, name: str) -> int | None:
        try:
            return int((self._folder(name) / _CURRENT_FILE).read_bytes())
        except FileNotFoundError:
            return None
        except ValueError as error:
            raise DamagedModelError(f"the file {name}/{_CURRENT_FILE} holds no version") from error

    def _folder(self, name: str) -> Path:
        # Names come from callers, so they are checked before they become part of a path.
        if not _NAME.fullmatch(name):
            raise ModelNotFoundError(f"there is no model named {name[:80]!r}: {_NAME_RULE}")
        return (SHIPPED if (SHIPPED / name).is_dir() else self._root) / name

"""The model store: `models/<name>/<version>/`, where a version is a folder that never changes."""

import errno
import os
import re
import shutil
import uuid
from pathlib import Path

from platformdirs import user_data_path

from exine.errors import DamagedModelError, InputError, NotFoundError
from exine.files import write_atomically
from exine_serving.manifest import read_manifest, verified

SHIPPED = Path(__file__).with_name("shipped")
"""The models inside the package. Their names cannot be published to."""

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")
_NAME_RULE = "a model's name is up to 64 letters, digits, dots, dashes and underscores"
_PROMOTIONS_FILE = "promotions"
"""The versions that were promoted and not rolled back, one a line. The last is current."""


class ModelStore:
    def __init__(self, home: Path | None = None) -> None:
        self.home = home or Path(os.environ.get("EXINE_HOME") or user_data_path("exine"))
        self._root = self.home / "models"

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
            raise NotFoundError(f"there is no model named {name}; the store has {known}")
        version = version or [versions[0], *self._promotions(name)][-1]
        if version not in versions:
            known = ", ".join(map(str, versions))
            raise NotFoundError(f"{name} has no version {version}; it has {known}")
        return version, self._folder(name) / str(version)

    def publish(self, name: str, source: Path) -> int:
        """Copy the model in `source` into the store, whole or not at all, as the next version.

        A name's first version is current. Later ones wait for `promote`.
        """
        manifest = read_manifest(source)
        self.require_publishable(name, manifest.kind)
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

    def promote(self, name: str, version: int = 0) -> int:
        """Make `version`, by default the newest, the one that requests get when they name none."""
        version, folder = self.locate(name, version or max(self.versions(name), default=0))
        if version != self.locate(name)[0]:
            manifest = read_manifest(folder)
            for file in manifest.sha256:
                verified(folder, manifest, file)
            self._write_promotions(name, [*self._promotions(name), version])
        return version

    def rollback(self, name: str) -> int:
        """Undo the latest promotion. Gives the version that is then current."""
        self.locate(name)
        if not (promotions := self._promotions(name)):
            raise InputError(f"{name} has no promotion to roll back")
        self._write_promotions(name, promotions[:-1])
        return self.locate(name)[0]

    def require_publishable(self, name: str, kind: str) -> None:
        if not _NAME.fullmatch(name):
            raise InputError(f"{name[:80]!r} cannot be used: {_NAME_RULE}")
        if self._folder(name).parent == SHIPPED:
            raise InputError(f"{name} ships with exine and cannot change; choose another name")
        if self.versions(name) and read_manifest(self.locate(name)[1]).kind != kind:
            raise InputError(f"{name} is not a {kind}; choose another name")

    def _promotions(self, name: str) -> list[int]:
        try:
            return list(map(int, (self._folder(name) / _PROMOTIONS_FILE).read_bytes().split()))
        except FileNotFoundError:
            return []
        except ValueError as error:
            raise DamagedModelError(f"the file {name}/{_PROMOTIONS_FILE} is damaged") from error

    def _write_promotions(self, name: str, versions: list[int]) -> None:
        lines = "".join(f"{version}\n" for version in versions)
        write_atomically(self._folder(name) / _PROMOTIONS_FILE, lines.encode())

    def _folder(self, name: str) -> Path:
        # Names come from callers, so they are checked before they become part of a path.
        if not _NAME.fullmatch(name):
            raise NotFoundError(f"there is no model named {name[:80]!r}: {_NAME_RULE}")
        return (SHIPPED if (SHIPPED / name).is_dir() else self._root) / name

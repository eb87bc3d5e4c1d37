"""A model version as one zip file, to move it between sites."""

import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import IO

from exine.errors import DamagedModelError, LimitError
from exine_serving import manifest as files
from exine_serving.runtime import load_glance, load_network
from exine_serving.store import ModelStore

MAX_BYTES = 10**9
_MEMBERS = {
    files.MANIFEST_FILE,
    files.FLOAT_FILE,
    files.GLANCE_FILE,
    files.WEIGHTS_FILE,
    *files.INT8_FILES,
}


def pack(folder: Path, archive: IO[bytes]) -> None:
    manifest = files.read_manifest(folder)
    with zipfile.ZipFile(archive, "w", strict_timestamps=False) as zipped:
        zipped.write(folder / files.MANIFEST_FILE, files.MANIFEST_FILE)
        for name in manifest.sha256:
            zipped.write(files.verified(folder, manifest, name), name)


def publish_archive(store: ModelStore, name: str, archive: IO[bytes]) -> int:
    """Publish the model in `archive`, once it has proved to load."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "model")
        folder.mkdir()
        try:
            with zipfile.ZipFile(archive) as zipped:
                members = [member for member in zipped.infolist() if member.filename in _MEMBERS]
                if sum(member.file_size for member in members) > MAX_BYTES:
                    raise LimitError(f"the model is over the limit of {MAX_BYTES // 10**6} MB")
                zipped.extractall(folder, members)
        except (zipfile.BadZipFile, zlib.error, EOFError) as error:
            raise DamagedModelError(f"not a whole model archive ({error})") from error
        manifest = files.read_manifest(folder)
        if strangers := set(manifest.sha256) - _MEMBERS:
            raise DamagedModelError(
                f"its manifest lists a file that no model has: {min(strangers)}"
            )
        load_glance(folder, manifest, load_network(folder, manifest))
        return store.publish(name, folder)

"""A folder of TLS files, laid out as in a Kubernetes Secret."""

import os
import ssl
from dataclasses import dataclass, field
from pathlib import Path

from exine.errors import UsageError


@dataclass(frozen=True)
class Certificates:
    authority: bytes
    key: bytes = field(repr=False)
    chain: bytes


def tls_folder() -> Path | None:
    return Path(folder) if (folder := os.environ.get("EXINE_TLS")) else None


def read_certificates(folder: Path) -> Certificates:
    """Raises `UsageError` unless the files belong together, which they do not during a renewal."""
    authority, key, chain = (folder / name for name in ("ca.crt", "tls.key", "tls.crt"))
    try:
        certificates = Certificates(authority.read_bytes(), key.read_bytes(), chain.read_bytes())
        # An empty password, so that an encrypted key fails and does not prompt.
        ssl.create_default_context(cafile=authority).load_cert_chain(chain, key, "")
    except ssl.SSLError as error:
        cause = error.reason or "a file is not PEM, or the key has a password"
        raise UsageError(f"the certificates in {folder} cannot be used: {cause}") from error
    except OSError as error:
        raise UsageError(f"{error.filename}: {str(error.strerror).lower()}") from error
    return certificates

"""Mutual TLS: who may connect, and who is calling."""

import logging
from pathlib import Path
from typing import Any

import grpc

from exine.certificates import Certificates, read_certificates
from exine.errors import UsageError

logger = logging.getLogger(__name__)


def server_credentials(folder: Path) -> grpc.ServerCredentials:
    """Each new connection gets the files as they are then, so a renewal needs no restart."""
    current = read_certificates(folder)

    def renewed() -> grpc.ServerCertificateConfiguration | None:
        nonlocal current
        try:
            latest = read_certificates(folder)
        except UsageError as error:
            logger.warning("keeping the earlier certificates: %s", error)
            return None
        if latest == current:
            return None
        logger.info("the certificates were renewed")
        return _configuration(current := latest)

    # None means no change, which gRPC documents and its type stubs leave out.
    fetcher: Any = renewed
    return grpc.dynamic_ssl_server_credentials(
        _configuration(current), fetcher, require_client_authentication=True
    )


def _configuration(certificates: Certificates) -> grpc.ServerCertificateConfiguration:
    pairs = [(certificates.key, certificates.chain)]
    return grpc.ssl_server_certificate_configuration(pairs, certificates.authority)


def caller_names(context: grpc.aio.ServicerContext[Any, Any]) -> list[str]:
    """The common name and the alternative names of the caller's certificate, if it has one."""
    facts = context.auth_context()
    keys = ("x509_common_name", "x509_subject_alternative_name")
    return [name.decode(errors="replace") for key in keys for name in facts.get(key, ())]

"""A certificate authority for the tests."""

import ipaddress
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

PEM = serialization.Encoding.PEM


class Authority:
    def __init__(self, name):
        self._name, self._key = _named(name), ec.generate_private_key(ec.SECP256R1())
        self.pem = self._signed(name, self._key, x509.BasicConstraints(True, None), days=9)

    def issue(self, folder, name, days=9, trusting=None):
        key = ec.generate_private_key(ec.SECP256R1())
        loopback = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
        plain = serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        folder.mkdir(exist_ok=True)
        (folder / "ca.crt").write_bytes((trusting or self).pem)
        (folder / "tls.key").write_bytes(key.private_bytes(PEM, *plain))
        (folder / "tls.crt").write_bytes(self._signed(name, key, loopback, days))
        return folder

    def _signed(self, name, key, extension, days):
        now = datetime.now(UTC)
        validity = now - timedelta(5), now + timedelta(days)
        serial = x509.random_serial_number()
        builder = x509.CertificateBuilder(
            self._name, _named(name), key.public_key(), serial, *validity
        )
        return (
            builder.add_extension(extension, False)
            .sign(self._key, hashes.SHA256())
            .public_bytes(PEM)
        )


def _named(name):
    return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])

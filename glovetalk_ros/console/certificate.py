"""The HTTPS certificate for one of this machine's addresses, made once and kept.

Its authority's key is thrown away, so a phone that trusts the authority trusts nothing else by it.
"""

import datetime
import ssl
from ipaddress import IPv4Address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from glovetalk_ros.support.files import locked, write_text

_DAY = datetime.timedelta(days=1)
_LIFE = 820 * _DAY  # Apple's systems refuse more than 825 days
_RENEW_BEFORE = 30 * _DAY
_PEM = serialization.Encoding.PEM


class Certificate:
    """`context` serves it, `authority` is for a phone to install, and `fingerprint` to compare."""

    def __init__(self, folder: Path, address: str) -> None:
        path = folder / "certificates" / f"{address}.pem"
        with locked(path):
            try:
                self._load(path)
            except (OSError, ValueError):
                write_text(path, _make(address))
                self._load(path)

    def _load(self, path: Path) -> None:
        own, authority = x509.load_pem_x509_certificates(path.read_bytes())
        if not own.not_valid_before_utc <= _now() <= own.not_valid_after_utc - _RENEW_BEFORE:
            raise ValueError("out of date")
        self.context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.context.load_cert_chain(path)
        self.authority = authority.public_bytes(_PEM)
        self.fingerprint = own.fingerprint(hashes.SHA256()).hex(" ").upper()


def _now() -> datetime.datetime:
    return datetime.datetime.now(datetime.timezone.utc)


def _make(address: str) -> str:
    authority_key, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    issuer, subject = (
        x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])
        for name in (f"Glove-Talk at {address}, {_now():%Y-%m-%d %H:%M}", address)
    )

    def sign(name: x509.Name, own: ec.EllipticCurvePrivateKey, *more: x509.ExtensionType) -> bytes:
        builder = x509.CertificateBuilder(
            issuer,
            name,
            own.public_key(),
            x509.random_serial_number(),
            _now() - _DAY,
            _now() + _LIFE,
        )
        for extension in (
            x509.BasicConstraints(ca=own is authority_key, path_length=None),
            x509.SubjectKeyIdentifier.from_public_key(own.public_key()),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(authority_key.public_key()),
            *more,
        ):
            critical = isinstance(extension, x509.BasicConstraints | x509.KeyUsage)
            builder = builder.add_extension(extension, critical)
        return builder.sign(authority_key, hashes.SHA256()).public_bytes(_PEM)

    signs_certificates = x509.KeyUsage(False, False, False, False, False, True, False, False, False)
    parts = (
        key.private_bytes(_PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
        sign(
            subject,
            key,
            x509.SubjectAlternativeName([x509.IPAddress(IPv4Address(address))]),
            x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]),
        ),
        sign(issuer, authority_key, signs_certificates),
    )
    return b"".join(parts).decode()

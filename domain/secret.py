"""Values that only the holder of the installation's secret can work out."""

import hmac
from base64 import b32encode
from functools import lru_cache

from msgspec import Struct

# No 0/O, 1/I/L or U/V, which people mistake for each other.
INVITE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTWXYZ"
INVITE_LENGTH = 11  # 53 bits


class Secret(Struct, frozen=True):
    key: bytes

    def __repr__(self) -> str:
        return "Secret(…)"

    def digest(self, *parts: object) -> bytes:
        """HMAC-SHA256 of the parts joined by colons. Only the last part may hold a colon itself."""
        mac = _keyed_with(self.key).copy()
        mac.update(":".join(map(str, parts)).encode())
        return mac.digest()

    def number(self, *parts: object) -> int:
        return int.from_bytes(self.digest(*parts))

    def id(self, *parts: object) -> str:
        return id_from(self.digest(*parts))

    def invite(self, *parts: object) -> str:
        return invite_from(self.digest(*parts))


@lru_cache(8)
def _keyed_with(key: bytes) -> hmac.HMAC:
    """Setting a key up costs more than a short message does."""
    return hmac.new(key, digestmod="sha256")


def id_from(entropy: bytes) -> str:
    """24 lower-case letters and digits: 120 bits."""
    return b32encode(entropy[:15]).decode().lower()


def invite_from(entropy: bytes, length: int = INVITE_LENGTH) -> str:
    number = int.from_bytes(entropy)
    letters = []
    for _ in range(length):
        number, index = divmod(number, len(INVITE_ALPHABET))
        letters.append(INVITE_ALPHABET[index])
    return "".join(letters)

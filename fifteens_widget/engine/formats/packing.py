"""JSON data inside an address: compressed, then in base 32.

Letters and digits in either case survive chat programs and copying by hand, and zlib's checksum
refuses a link that did not.
"""

import base64
import json
import zlib


def pack(data: object, common_text: bytes) -> str:
    """`common_text` is what such data often holds. The reader must be given the same."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    packer = zlib.compressobj(9, zdict=common_text)
    packed = packer.compress(text.encode()) + packer.flush()
    return base64.b32encode(packed).decode().rstrip("=").lower()


def unpack(code: str, common_text: bytes, most_bytes: int) -> object:
    """Raises OverflowError past `most_bytes`, and ValueError for anything but whole data."""
    unpacker = zlib.decompressobj(zdict=common_text)
    try:
        packed = base64.b32decode(code + "=" * (-len(code) % 8), casefold=True)
        text = unpacker.decompress(packed, most_bytes + 1)
        if len(text) > most_bytes:
            raise OverflowError
        if not unpacker.eof:
            raise ValueError("cut short")
        return json.loads(text)
    except (zlib.error, RecursionError) as error:
        raise ValueError("damaged") from error

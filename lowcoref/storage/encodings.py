"""Which encoding a file is in: that of its byte-order mark, else UTF-8, else the user's."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable
from typing import Any

import webencodings

from lowcoref.core.exceptions import LowcorefError, UsageError

# UTF-16 and ISO 2022 can pass for UTF-8, but only with these in them.
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x19\x1b]")


class EncodingError(LowcorefError):
    """A file is not in the encoding that it was read in."""


def decoder_for(blocks: Iterable[bytes], encoding: str, errors: str = "strict") -> Any:
    """An incremental decoder for a file with this content.

    Text in another encoding is as good as never valid UTF-8, so ``encoding`` is passed over for a
    file that is. A folder may then hold both.
    """
    codec = _codec(encoding)
    if codec.name != "utf-8" and is_utf8(blocks):
        codec = webencodings.UTF8
    return webencodings.IncrementalDecoder(codec, errors)


def is_utf8(blocks: Iterable[bytes]) -> bool:
    """Whether these bytes are text in UTF-8. A file may have been cut within a character."""
    decoder, wide = codecs.getincrementaldecoder("utf-8")(), False
    for block in blocks:
        try:
            wide |= not decoder.decode(block).isascii()
        except UnicodeDecodeError:
            return False
        if _CONTROLS.search(block):
            return False
    # A lone last byte is more likely a letter of another encoding.
    return wide or not decoder.getstate()[0]


def _codec(name: str) -> Any:
    """An encoding by its name on the web, or else by its name in Python."""
    if known := webencodings.lookup(name):
        return known
    try:
        "".encode(name)  # Refuses the codecs that are not for text, such as zlib.
        return webencodings.Encoding(name, codecs.lookup(name))
    except (LookupError, ValueError):
        raise UsageError(f"unknown encoding {name!r}; try utf-8 or windows-1256") from None

"""XML in and out. No DTD or external entity is loaded, and the network is never reached."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, TypeAlias

from lowcoref.core.exceptions import LowcorefError
from lowcoref.storage.files import read_bytes

Element: TypeAlias = Any

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_CONFLICT = re.compile(rb"^<{7} ", re.MULTILINE)


def parse_xml(path: Path, content: bytes | None = None) -> Element:
    """The root element of a file, or of its ``content``, without comments."""
    from lxml import etree

    content = read_bytes(path) if content is None else content
    if not content.strip():
        raise LowcorefError("is empty, where XML was expected", path, 1)
    parser = etree.XMLParser(
        resolve_entities="internal",
        no_network=True,
        load_dtd=False,
        remove_comments=True,
        remove_pis=True,
    )
    # Editors leave blank lines before the declaration, where XML allows none.
    body = re.sub(rb"\A(\xef\xbb\xbf)?([ \t\r\n]+)(<\?xml[^>]*>)", rb"\3\2", content)
    try:
        return etree.fromstring(body, parser)
    except etree.XMLSyntaxError as error:
        if conflict := _CONFLICT.search(content):
            line = content.count(b"\n", 0, conflict.start()) + 1
            raise LowcorefError("holds git conflict markers; settle them", path, line) from None
        raise LowcorefError(_explain(error.msg or ""), path, error.lineno or 1) from None


def _explain(message: str) -> str:
    cause = " ".join(re.sub(r", line \d+, column \d+$", "", message).split())
    if "EntityRef" in cause:
        return "is not well-formed XML: it has a bare &; write it as &amp;"
    if "depth" in cause:
        return "nests XML elements past the limit of 256 levels"
    if "encoding" in cause.lower():
        return f"is not in the encoding that it declares; correct its first line ({cause})"
    if "Entity" in cause and "not defined" in cause:
        return f"{cause}: DTDs and external entities are never loaded; write the character itself"
    return f"is not well-formed XML: {cause}"


def local_name(element: Element) -> str:
    """An element's tag, without its namespace and in lower case."""
    return str(element.tag).rpartition("}")[2].lower()


def xml_safe(text: str) -> str:
    """Text with U+FFFD for each character that XML cannot hold."""
    return _FORBIDDEN.sub("\ufffd", text)

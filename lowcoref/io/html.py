"""The HTML report as an output format. It cannot be read back."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from lowcoref.core.display import RENDERERS
from lowcoref.core.document import Document
from lowcoref.io.format import Format


def _write(documents: Iterable[Document], path: Path) -> None:
    RENDERERS["write_report"](list(documents), output=path)


FORMAT = Format(
    "html", lambda path, start: False, None, _write, (".html", ".htm"), holds_characters=True
)

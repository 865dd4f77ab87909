"""JSON Lines: one document a line, with the keys that neural coreference systems use.

Offsets count tokens over the whole document from 0, and include both ends. What those keys cannot
say (gaps, empty nodes, heads, attributes, the characters of a mention that ends inside a token)
goes under ``mention_details``. A record that has
``text`` and no ``sentences`` counts characters instead.
"""

import re
from pathlib import Path

from lowcoref.io.format import Format, deferred


def _recognise(path: Path, start: str) -> bool:
    if not re.match(r'(\s*(#|//|```)[^\r\n]*[\r\n])*\s*(\[\s*)?\{\s*"', start):
        return False
    keys = re.search(r'(?i)"(sentences"\s*:\s*\[|doc_key"\s*:|clusters"\s*:\s*\[)', start)
    # Any JSON may have this key, so it counts only where plain text is the other reading.
    if not keys and path.suffix.lower() in ("", ".txt"):
        keys = re.search(r'(?i)"text"\s*:\s*"', start)
    return bool(keys) or path.suffix.lower() in FORMAT.extensions[:3]


FORMAT = Format(
    "jsonl",
    _recognise,
    deferred("jsonl.reader", "read_jsonl"),
    deferred("jsonl.writer", "write_jsonl"),
    (".jsonl", ".jsonlines", ".ndjson", ".json"),
    holds_characters=True,
)

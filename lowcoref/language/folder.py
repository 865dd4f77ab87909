"""A language pack as a folder: ``pack.toml``, and a file for each table and word list."""

from __future__ import annotations

import csv
import tomllib
from pathlib import Path
from typing import Any

from lowcoref.files import read_text
from lowcoref.language.pack import LanguagePack
from lowcoref.language.schema import AFFIXES, LISTS, MANIFEST, TABLES, entry_of, phrase_key


def read_pack(folder: Path) -> LanguagePack:
    settings = tomllib.loads(read_text(folder / MANIFEST))
    base = (
        read_pack(folder.parent / settings["extends"])
        if "extends" in settings
        else LanguagePack("")
    )
    values: dict[str, Any] = {
        n: settings.get(n, getattr(base, n)) for n in ("code", "name", "head_first")
    }
    values |= {n: getattr(base, n) + tuple(map(phrase_key, settings.get(n, ()))) for n in AFFIXES}
    for name in (*TABLES, *LISTS):
        path = folder / (f"{name}.csv" if name in TABLES else f"{name}.txt")
        lines = read_text(path).splitlines() if path.exists() else []
        if name in LISTS:
            values[name] = getattr(base, name) | set(map(phrase_key, lines))
        else:
            rows = {phrase_key(row.pop("word")): entry_of(row) for row in csv.DictReader(lines)}
            values[name] = getattr(base, name) | rows
    return LanguagePack(**values)

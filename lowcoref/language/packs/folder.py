"""A language pack as a folder: ``pack.toml``, a file for each table, and perhaps a name tagger."""

from __future__ import annotations

import difflib
import json
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from lowcoref.core.exceptions import LowcorefError, UsageError, warn
from lowcoref.language.packs.entry import UNKNOWN
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.language.packs.schema import (
    AFFIXES,
    CUTTING,
    FORMAT_VERSION,
    LISTS,
    MANIFEST,
    SETTINGS,
    TABLES,
    phrase_key,
)
from lowcoref.language.packs.wordlist import read_pack_text, read_table, table_text
from lowcoref.storage.archive import load_model, save_model
from lowcoref.storage.files import PathLike, bundled
from lowcoref.storage.folders import atomic_folder, check_finished, check_vacant

TAGGER_FILE, TAGGER_KIND = "names.lcm", "name-tagger"

_PARTS = TABLES | dict.fromkeys(LISTS, ())
_ARRAYS = (*AFFIXES, *CUTTING)
_KEYS: dict[str, type] = {"format": int, "extends": str} | SETTINGS | dict.fromkeys(_ARRAYS, list)
_EXAMPLES = {int: "1", str: '"text"', bool: "true or false", list: '["one", "two"]'}
_TABLE_TYPES = (".csv", ".tsv", ".txt")
_STRAY = re.compile(r"^[.~]|^(read_?me|licen[cs]e|notes|copy of )|[ _-](copy|backup|old)\b|\(\d+\)")


def read_pack(folder: Path, within: tuple[Path, ...] = ()) -> LanguagePack:
    """The pack in a folder. ``within`` are the folders of the packs that extend it."""
    folder = folder.parent if folder.name.lower() == MANIFEST else folder
    check_finished(folder)
    files = _files(folder)
    manifest = files[MANIFEST]
    settings = _settings(manifest)
    base = _base(settings.get("extends"), manifest, (*within, folder.resolve()))
    values: dict[str, Any] = {name: settings.get(name, getattr(base, name)) for name in SETTINGS}
    values["code"] = values["code"].strip().lower()
    for name in _ARRAYS:
        own = map(phrase_key, settings.get(name, ()))
        values[name] = tuple(dict.fromkeys([*getattr(base, name), *own]))
    ticks = settings["format"] > 1
    for name, columns in _PARTS.items():
        entries = read_table(files[name], columns, ticks) if name in files else {}
        values[name] = getattr(base, name) | (entries if columns else frozenset(entries))
    values["name_tagger"] = base.name_tagger
    if TAGGER_FILE in files:
        kind, values["name_tagger"] = load_model(files[TAGGER_FILE])
        if kind != TAGGER_KIND:
            raise LowcorefError("is not a name tagger; move it out of the pack", files[TAGGER_FILE])
    return LanguagePack(**values)


def write_pack(pack: LanguagePack, folder: Path, tables: Mapping[str, str] | None = None) -> None:
    """Write every table, the empty ones too, to a new or empty folder.

    ``tables`` are texts to write in place of the pack's own parts of those names.
    """
    check_vacant(folder)
    settings = {"format": FORMAT_VERSION} | {n: getattr(pack, n) for n in (*SETTINGS, *_ARRAYS)}
    # JSON's strings, booleans and arrays are also TOML's.
    lines = [
        f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items()
    ]
    texts = {MANIFEST: "".join(lines)}
    for name, columns in _PARTS.items():
        entries = getattr(pack, name) if columns else dict.fromkeys(getattr(pack, name), UNKNOWN)
        texts[f"{name}.csv"] = (tables or {}).get(name) or table_text(entries, columns)
    with atomic_folder(folder) as new:
        for name, text in texts.items():
            (new / name).write_bytes(text.encode())
        if pack.name_tagger is not None:
            save_model(new / TAGGER_FILE, TAGGER_KIND, pack.name_tagger)


def _files(folder: Path) -> dict[str, Path]:
    """The file of each part. Letter case does not count, nor does a space for an underscore."""
    paths = sorted(path for path in folder.glob("*") if not path.is_dir())
    if not any(path.name.lower() == MANIFEST for path in paths):
        raise LowcorefError(
            f"is not a language pack, which is a folder with a {MANIFEST};"
            " `lowcoref language induce` writes one",
            folder,
        )
    files: dict[str, Path] = {}
    for path in paths:
        name = path.name.lower()
        part = re.sub("[ -]", "_", name.partition(".")[0]).replace("iz", "is")
        if name in (MANIFEST, TAGGER_FILE):
            files[name] = path
        elif _STRAY.search(name):
            continue
        elif path.suffix.lower() in _TABLE_TYPES:
            _check_part(part, path, files)
            files[part] = path
        elif path.suffix.lower() in (".xlsx", ".xls", ".ods") and part in _PARTS:
            warn(f"{path} is not read: a pack's tables are CSV files, so save it as {part}.csv")
    return files


def _check_part(part: str, path: Path, files: dict[str, Path]) -> None:
    if part in files:
        raise LowcorefError(f"holds the same list as {files[part].name}; keep one of them", path)
    if part not in _PARTS:
        if close := difflib.get_close_matches(part, _PARTS, 1, 0.8):
            raise LowcorefError(f"is no part of a pack; rename it {close[0]}{path.suffix}", path)
        warn(f"{path} is not read: the parts of a pack are {', '.join(_PARTS)}")


def _settings(path: Path) -> dict[str, Any]:
    text = read_pack_text(path)
    try:
        settings = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else len(text.splitlines())
        raise LowcorefError(f"is not valid TOML: {error}", path, line) from None
    version = settings.get("format")
    if isinstance(version, int) and version > FORMAT_VERSION:
        message = f"has pack format {version}, newer than the {FORMAT_VERSION} that this release"
        raise _mistake(f"{message} reads; upgrade lowcoref", path, "format")
    for key, value in settings.items():
        if key not in _KEYS:
            raise _mistake(f"unknown setting {key!r}; choose from {', '.join(_KEYS)}", path, key)
        items = value if isinstance(value, list) else []
        if type(value) is not _KEYS[key] or not all(isinstance(i, str) and i for i in items):
            raise _mistake(f"{key} must be written like {_EXAMPLES[_KEYS[key]]}", path, key)
    for key, example in (("format", FORMAT_VERSION), ("code", '"xyz"')):
        if not settings.get(key):
            raise _mistake(f"needs a line such as {key} = {example}", path, key)
    return settings


def _mistake(message: str, manifest: Path, key: str) -> LowcorefError:
    """An error at the line that sets a key, or else at the first line."""
    lines = enumerate(read_pack_text(manifest).split("\n"), 1)
    pattern = re.compile(rf"""[\s\["']*{re.escape(key)}\b""")
    return LowcorefError(message, manifest, next((n for n, s in lines if pattern.match(s)), 1))


def _base(extends: str | None, manifest: Path, within: tuple[Path, ...]) -> LanguagePack:
    if extends is None:
        return LanguagePack("")
    if extends.lower() in pack_codes():
        return load_pack(extends.lower())
    folder = manifest.parent / extends.replace("\\", "/")
    if "\0" in extends or not folder.is_dir():
        message = f"extends {extends!r}, which is neither a folder nor one of"
        raise _mistake(f"{message} {', '.join(pack_codes())}", manifest, "extends")
    if folder.resolve() in within:
        raise _mistake("a pack cannot extend itself, directly or not", manifest, "extends")
    return read_pack(folder, within)


def pack_codes() -> tuple[str, ...]:
    """The codes of the bundled packs."""
    return tuple(sorted(path.parent.name for path in bundled("lexicons").glob(f"*/{MANIFEST}")))


def names_folder(language: PathLike) -> bool:
    """Whether a language is given as a folder. A corpus in ``id/`` does not hide the code."""
    if isinstance(language, str) and len(language) <= 3 and language.isalpha():
        own = any(path.name.lower() == MANIFEST for path in Path(language).glob("*"))
        return own and language.lower() not in pack_codes()
    return language != "" and Path(language).is_dir()


def load_pack(code_or_folder: PathLike) -> LanguagePack:
    """A bundled pack by its code, or the pack in a folder."""
    if isinstance(code_or_folder, str) and code_or_folder in pack_codes():
        return _bundled_pack(code_or_folder)
    if not Path(code_or_folder).exists():
        raise UsageError(
            f"{str(code_or_folder)!r} is neither a folder nor the code of a language pack;"
            f" the codes are {', '.join(pack_codes())}"
        )
    return read_pack(Path(code_or_folder))


def note_pack(language: PathLike | None) -> None:
    """Read a pack of the user's that this run has no use for, so that it still is an input."""
    if language is not None and (names_folder(language) or Path(language).name == MANIFEST):
        load_pack(language)


@cache
def _bundled_pack(code: str) -> LanguagePack:
    return read_pack(bundled("lexicons") / code)

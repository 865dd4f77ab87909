"""The files that make up one MMAX2 document."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.mmax2.paths import listing, locate
from lowcoref.io.names import file_key
from lowcoref.io.xml import Element, local_name, parse_xml

# The elements of common_paths.xml that name folders, and the folders that projects usually have.
FOLDERS = {
    "basedata_path": "Basedata",
    "markable_path": "Markables",
    "scheme_path": "Schemes",
    "style_path": "Styles",
    "customization_path": "Customizations",
}
# Our own attribute on a <level>, which MMAX2 passes over. It names the attribute of the chains.
CHAINS_MARK = "chain_attribute"
_SHARED = "global_common_paths.xml"


@dataclass(frozen=True)
class Level:
    name: str
    written: str
    """The name that the project gives for the file of markables."""
    markables: Path | None
    scheme: Path | None = None
    customization: Path | None = None
    chain_attribute: str | None = None
    version: str = ""
    """The ``b`` of ``x_coref_level_b.xml``, where the user asked for that file."""


@dataclass(frozen=True)
class Project:
    path: Path
    settings: tuple[Path, ...]
    words: Path
    levels: tuple[Level, ...]
    styles: tuple[Path, ...]
    switches: tuple[dict[str, str], ...]


def open_project(path: Path) -> Project:
    root = parse_xml(path)
    if local_name(root) != "mmax_project":
        raise LowcorefError(f"is not an MMAX2 project: its root is <{local_name(root)}>", path, 1)
    settings = _settings(path.parent)
    sources = [*((parse_xml(each), each.parent) for each in settings), (root, path.parent)]

    def first(tag: str) -> list[Element]:
        """The elements from the first file that has any. In MMAX2, common paths come first."""
        return next(filter(None, (_named(source, tag) for source, _ in sources)), [])

    def find(kind: str, name: str | None) -> Path | None:
        if not name or not name.strip():
            return None
        places = [
            (base, element.text or "")
            for source, folder in sources
            for element in _named(source, kind)[:1]
            for base in dict.fromkeys([path.parent, folder])
        ]
        places += [(path.parent, FOLDERS[kind]), (path.parent, "")]
        return next(filter(None, (locate(base, folder, name) for base, folder in places)), None)

    named = next(iter(_named(root, "words")), None)
    if named is None or not (named.text or "").strip():
        raise LowcorefError("names no file of words: <words> is missing or empty", path, 1)
    words = find("basedata_path", named.text)
    if words is None:
        raise LowcorefError(
            f"its words, {named.text.strip()!r}, are not found; check basedata_path in"
            " common_paths.xml",
            path,
            named.sourceline,
        )
    levels: dict[str, Level] = {}
    for element in first("level"):
        name = (element.get("name") or "").strip()
        written = (element.text or "").strip().replace("$", path.stem)
        level = Level(
            name,
            written,
            find("markable_path", written),
            find("scheme_path", element.get("schemefile")),
            _if_named(find("customization_path", element.get("customization_file")), ".xml"),
            element.get(CHAINS_MARK),
        )
        levels.setdefault(name, level)
    styles = [_if_named(find("style_path", e.text), ".xsl", ".xslt") for e in first("stylesheet")]
    switches = tuple({k: v for k, v in e.items() if "{" not in k} for e in first("user_switch"))
    found = tuple(levels.values()) or _levels_by_name(path)
    return Project(path, settings, words, found, tuple(filter(None, styles)), switches)


def _if_named(path: Path | None, *suffixes: str) -> Path | None:
    """These files are copied to the output unread, so a project may not name just any file."""
    return path if path and path.suffix.lower() in suffixes else None


def project_files(path: Path) -> list[Path]:
    """Every file of a project. A broken one is left for its reader to report."""
    try:
        project = open_project(path)
    except LowcorefError:
        return [path]
    files = [path, *project.settings, project.words, *project.styles]
    for level in project.levels:
        files += filter(None, (level.markables, level.scheme, level.customization))
        files += [level.markables.with_name("markables.dtd")] if level.markables else []
    return [*files, project.words.with_name("words.dtd")]


def _named(root: Element, tag: str) -> list[Element]:
    return [element for element in root.iter() if local_name(element) == tag]


def _settings(folder: Path) -> tuple[Path, ...]:
    """The project's own common paths, or else a collection's global ones.

    Those lie in the project's folder or a near one above it, or in a ``common*`` folder there.
    """
    own = locate(folder, "common_paths.xml")
    if own and _named(parse_xml(own), "level"):
        return (own,)
    for above in [folder, *Path(os.path.abspath(folder)).parents[:3]]:
        inner = sorted(name for key, name in listing(above).items() if key.startswith("common"))
        if shared := next(filter(None, (locate(above, n, _SHARED) for n in ["", *inner])), None):
            return (own, shared) if own else (shared,)
    return (own,) if own else ()


def _levels_by_name(path: Path) -> tuple[Level, ...]:
    """Where nothing lists the levels, the files that have MMAX2's usual names."""
    levels = []
    pattern = re.compile(re.escape(file_key(path.stem)) + r"_([^_]+)_level\.xml")
    for folder in (path.parent / listing(path.parent).get("markables", "Markables"), path.parent):
        for key, name in sorted(listing(folder).items()):
            if match := pattern.fullmatch(key):
                scheme = locate(path.parent, "Schemes", f"{match[1]}_scheme.xml")
                levels.append(Level(match[1], name, folder / name, scheme))
    if not levels and not _settings(path.parent):
        raise LowcorefError("has no common_paths.xml beside it to name its levels", path)
    return tuple(levels)

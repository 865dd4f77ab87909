"""The files that make up one MMAX2 document."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path

from lowcoref.exceptions import LowcorefError
from lowcoref.io.mmax2.paths import listing, locate, name_key
from lowcoref.io.xml import Element, local_name, parse_xml

# The elements of common_paths.xml that name folders, and the folders that projects usually have.
FOLDERS = {
    "basedata_path": "Basedata",
    "markable_path": "Markables",
    "scheme_path": "Schemes",
    "style_path": "Styles",
    "customization_path": "Customizations",
}


@dataclass(frozen=True)
class Level:
    name: str
    written: str
    """The name that the project gives for the file of markables."""
    markables: Path | None
    scheme: Path | None = None
    customization: Path | None = None


@dataclass(frozen=True)
class Project:
    path: Path
    settings: tuple[Path, ...]
    words: Path
    levels: tuple[Level, ...]
    styles: tuple[Path, ...]


def open_project(path: Path) -> Project:
    root = parse_xml(path)
    if local_name(root) != "mmax_project":
        raise LowcorefError(f"is not an MMAX2 project: its root is <{local_name(root)}>", path, 1)
    settings = _settings(path.parent)
    sources = [(root, path.parent), *((parse_xml(each), each.parent) for each in settings)]

    def first(tag: str) -> list[Element]:
        """The elements from the nearest file that has any: the .mmax file, then common paths."""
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
    for source, _ in sources:
        for element in _named(source, "level"):
            name = (element.get("name") or "").strip()
            written = (element.text or "").strip().replace("$", path.stem)
            if name not in levels:
                levels[name] = Level(
                    name,
                    written,
                    find("markable_path", written),
                    find("scheme_path", element.get("schemefile")),
                    find("customization_path", element.get("customization_file")),
                )
    styles = [find("style_path", element.text) for element in first("stylesheet")]
    found = tuple(levels.values()) or _levels_by_name(path)
    return Project(path, settings, words, found, tuple(filter(None, styles)))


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
    """The project's own common paths, and the global ones from its folder or a near one above."""
    own = locate(folder, "common_paths.xml")
    above = [folder, *Path(os.path.abspath(folder)).parents[:2]]
    shared = next(filter(None, (locate(each, "global_common_paths.xml") for each in above)), None)
    return tuple(filter(None, (own, shared)))


def _levels_by_name(path: Path) -> tuple[Level, ...]:
    """Where nothing lists the levels, the files that have MMAX2's usual names."""
    levels = []
    pattern = re.compile(re.escape(name_key(path.stem)) + r"_([^_]+)_level\.xml")
    for folder in (path.parent / listing(path.parent).get("markables", "Markables"), path.parent):
        for key, name in sorted(listing(folder).items()):
            if match := pattern.fullmatch(key):
                scheme = locate(path.parent, "Schemes", f"{match[1]}_scheme.xml")
                levels.append(Level(match[1], name, folder / name, scheme))
    if not levels and not _settings(path.parent):
        raise LowcorefError("has no common_paths.xml beside it to name its levels", path)
    return tuple(levels)

"""Documents as one MMAX2 project folder, laid out as the tool's own wizard would."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from lowcoref.core.document import Document, kept_by_reader
from lowcoref.io.folders import safe_stem
from lowcoref.io.losses import Losses
from lowcoref.io.mmax2 import tool_files
from lowcoref.io.mmax2.coreference import Choice
from lowcoref.io.mmax2.levels import levels_to_write
from lowcoref.io.mmax2.markables import Markable, parse_words
from lowcoref.io.mmax2.project import CHAINS_MARK, FOLDERS, Level
from lowcoref.io.mmax2.reader import Kept
from lowcoref.io.mmax2.tool_files import DECLARATION, element, escaped
from lowcoref.io.xml import parse_xml, xml_safe
from lowcoref.language.script import direction


@dataclass
class _NewScheme:
    """The attributes of a level that has no scheme, gathered over all documents."""

    relations: dict[str, str] = field(default_factory=dict)
    values: dict[str, Counter[str]] = field(default_factory=dict)
    markables: int = 0

    def add(self, markables: Sequence[Markable]) -> None:
        self.markables += len(markables)
        for markable in markables:
            for name, value in markable.attributes.items():
                self.values.setdefault(name, Counter())[value] += 1

    def text(self) -> str:
        kinds: dict[str, str | list[str]] = dict(self.relations)
        for name, counts in self.values.items():
            # MMAX2 gives the first button's value to a markable that has none.
            closed = counts.total() == self.markables and len(counts) <= tool_files.MAX_BUTTONS
            if name.lower() not in self.relations:
                kinds[name] = sorted(counts) if closed and all(counts) else "freetext"
        for name, offered in tool_files.PAPER_ATTRIBUTES.items() if self.relations else ():
            own = next((each for each in self.values if each.lower() == name.lower()), "")
            counts = self.values.get(own, Counter())
            used = {value.lower() for value in counts}
            if used <= {tool_files.UNSET, *map(str.lower, offered)}:
                unset = tool_files.UNSET in used or not 0 < counts.total() == self.markables
                kinds.pop(own, None)
                kinds[name] = [tool_files.UNSET] * unset + offered
        return tool_files.scheme(kinds)


@dataclass
class _Folder:
    """The output folder, and what its documents share."""

    path: Path
    shared: dict[tuple[str, bytes | str], str] = field(default_factory=dict)
    styles: dict[str, None] = field(default_factory=dict)
    switches: dict[str, None] = field(default_factory=dict)
    schemes: dict[str, _NewScheme] = field(default_factory=dict)
    word_attributes: dict[str, None] = field(default_factory=dict)
    markable_attributes: dict[str, None] = field(default_factory=dict)
    directions: Counter[str] = field(default_factory=Counter)

    def save(self, name: str, content: str | bytes) -> None:
        file = self.path / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)

    def share(self, folder: str, name: str, content: bytes | str) -> str:
        """Save a file once for all who use it. Another of the same name gets a number."""
        if (folder + name, content) not in self.shared:
            stem, suffix = safe_stem(Path(name).stem), Path(name).suffix
            taken = (self.path / folder / f"{stem}{suffix}").exists()
            chosen = f"{stem}-{len(self.shared)}{suffix}" if taken else f"{stem}{suffix}"
            self.save(f"{folder}/{chosen}", content)
            self.shared[folder + name, content] = chosen
        return self.shared[folder + name, content]


def write_mmax2(documents: Iterable[Document], path: Path) -> None:
    folder, losses = _Folder(path), Losses("mmax2")
    annotations = {
        document.name: _write_document(document, folder, losses) for document in documents
    }
    # MMAX2 reads a document's own list of levels only if the common paths have none.
    common = next(iter(annotations.values())) if len(set(annotations.values())) == 1 else ""
    for name, own in annotations.items():
        words = element("words", {}, f"{name}_words.xml")
        own = "" if common else own.replace(">$", f">{escaped(name)}")
        folder.save(f"{name}.mmax", f"{DECLARATION}<mmax_project>\n{words}{own}</mmax_project>\n")
    for name, scheme in folder.schemes.items():
        folder.save(f"Schemes/{name}", scheme.text())
    folder.save("Basedata/words.dtd", tool_files.dtd("word", folder.word_attributes))
    offered = map(str.lower, tool_files.PAPER_ATTRIBUTES)
    attributes = dict.fromkeys(["span", "mmax_level", *folder.markable_attributes, *offered])
    folder.save("Markables/markables.dtd", tool_files.dtd("markable", attributes))
    backwards = folder.directions["rtl"] > folder.directions["ltr"]
    style = tool_files.RIGHT_TO_LEFT_STYLE if backwards else tool_files.STYLE
    styles = folder.styles or [folder.share("Styles", "default_style.xsl", style)]
    if not (path / "Styles" / tool_files.API_STYLE_NAME).exists():
        folder.save(f"Styles/{tool_files.API_STYLE_NAME}", tool_files.API_STYLE)
    lines = [DECLARATION, "<common_paths>\n"]
    lines += [element(tag, {}, f"{name}/") for tag, name in FOLDERS.items()]
    lines += ["<views>\n", *(element("stylesheet", {}, style) for style in styles), "</views>\n"]
    lines += [common, "<user_switches>\n", *folder.switches, "</user_switches>\n</common_paths>\n"]
    folder.save("common_paths.xml", "".join(lines))
    losses.report()


def _write_document(document: Document, folder: _Folder, losses: Losses) -> str:
    """Write the words and the markables, and give the ``<annotations>`` that list them."""
    found = kept_by_reader(document)
    kept = found if isinstance(found, Kept) and found.words == document.words else None
    positions = _write_words(document, kept, folder, losses)
    levels, choice = levels_to_write(document, kept, positions, losses)
    old = {level.name: level for level in kept.project.levels} if kept else {}
    listed = ["<annotations>\n"]
    for number, (name, markables) in enumerate(levels.items()):
        level = old.get(name, Level(name, "", None))
        stem = safe_stem(name)
        distinct = stem == name and sum(name.lower() == other.lower() for other in levels) == 1
        version = level.version and f"_{safe_stem(level.version)}"
        ending = f"_{stem if distinct else f'{stem}-{number}'}_level{version}.xml"
        _write_markables(markables, name, f"Markables/{document.name}{ending}", folder)
        settings = _level_settings(level, markables, choice, kept, folder)
        listed.append(element("level", settings, f"${ending}"))
    folder.directions[direction(document)] += 1
    if kept:
        # Our own plain style is made anew, since it may not have suited the text's direction.
        theirs = [s for s in kept.project.styles if kept.content[s] != tool_files.STYLE.encode()]
        styles = [folder.share("Styles", style.name, kept.content[style]) for style in theirs]
        folder.styles |= dict.fromkeys(styles)
        folder.switches |= dict.fromkeys(element("user_switch", s) for s in kept.project.switches)
    return "".join([*listed, "</annotations>\n"])


def _write_words(
    document: Document, kept: Kept | None, folder: _Folder, losses: Losses
) -> dict[str, int]:
    words = [losses.mended(word, xml_safe(word).strip(" \t\r\n")) for word in document.words]
    if kept:
        path = kept.project.words
        old = parse_xml(path, kept.content[path]).iter("{*}word")
        attributes = [{k: v for k, v in word.attrib.items() if "{" not in k} for word in old]
        positions = parse_words(path, kept.content[path])[1]
    else:
        positions = {f"word_{position + 1}": position for position in range(len(words))}
        attributes = [{"id": name} for name in positions]
    folder.word_attributes |= dict.fromkeys(name for each in attributes for name in each)
    lines = "".join(element("word", a, word) for a, word in zip(attributes, words, strict=True))
    text = f'{DECLARATION}<!DOCTYPE words SYSTEM "words.dtd">\n<words>\n{lines}</words>\n'
    folder.save(f"Basedata/{document.name}_words.xml", text)
    return positions


def _write_markables(markables: Sequence[Markable], level: str, file: str, folder: _Folder) -> None:
    lines = [DECLARATION, '<!DOCTYPE markables SYSTEM "markables.dtd">\n']
    lines.append(f'<markables xmlns="{tool_files.NAMESPACE}{quote(level)}">\n')
    for markable in markables:
        own = {name: value for name, value in markable.attributes.items() if "{" not in name}
        folder.markable_attributes |= dict.fromkeys(own)
        placed = {"id": markable.id, "span": markable.span, **own, "mmax_level": level}
        lines.append(element("markable", placed))
    folder.save(file, "".join([*lines, "</markables>\n"]))


def _level_settings(
    level: Level, markables: Sequence[Markable], choice: Choice, kept: Kept | None, folder: _Folder
) -> dict[str, str]:
    settings = {"name": level.name}
    holds_chains = level.name == choice.level
    if kept and level.scheme and (not holds_chains or (kept.choice and kept.choice.attribute)):
        settings["schemefile"] = folder.share(
            "Schemes", level.scheme.name, kept.content[level.scheme]
        )
    else:
        # An empty file holds the name until all of the level's attributes are known.
        name = settings["schemefile"] = folder.share("Schemes", f"{level.name}_scheme.xml", "")
        scheme = folder.schemes.setdefault(name, _NewScheme())
        scheme.add(markables)
        if holds_chains and choice.attribute:
            kind = "markable_pointer" if choice.is_pointer else "markable_set"
            scheme.relations[choice.attribute] = kind
    if kept and (own := level.customization):
        settings["customization_file"] = folder.share("Customizations", own.name, kept.content[own])
    elif holds_chains:
        name = f"{level.name}_customization.xml"
        settings["customization_file"] = folder.share(
            "Customizations", name, tool_files.CUSTOMIZATION
        )
    if holds_chains and choice.attribute:
        settings[CHAINS_MARK] = choice.attribute
    return settings

"""Which files a corpus argument means, and which format they are in.

A folder is searched recursively and yields one format, so that copies and system output never mix
into the gold. MMAX2 wins over all others, plain text counts only where nothing annotated is found,
and any other mixture is an error.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.progress import progress
from lowcoref.io.format import Format, ReadOptions
from lowcoref.io.manifest import has_receipt, named_by_receipts, read_manifest
from lowcoref.io.registry import PLAIN_TEXT, formats
from lowcoref.storage.files import STDIN, read_start, read_text
from lowcoref.storage.folders import check_finished
from lowcoref.storage.inputs import Kind, is_output
from lowcoref.storage.output import JOURNAL, MANIFEST, RECEIPT

_STRAY = re.compile(
    r"^(\.|~\$|#.*#$|__MACOSX$|__pycache__$|thumbs\.db$|desktop\.ini$)"
    r"|(~|\.(bak|backup|orig|old|swp|tmp|rej))$"
    r"|^(read_?me|licen[cs]e|copying|changelog)([._-]\w{2})?(\.(txt|md|rst|html?|pdf))?$",
    re.IGNORECASE,
)
_UNREMARKED = (MANIFEST, RECEIPT, "generic_nongui_style.xsl")
# The names that Windows and macOS give to a duplicate.
_COPY = re.compile(r"^Copy of |( - Copy( \(\d+\))?| copy( \d+)?)(?=(\.[^.]*)?$)")


def format_of(path: Path, encoding: str) -> Format:
    """The format of a file that the user named."""
    if found := _recognise(path, encoding):
        return found
    if path == STDIN:
        return formats()[PLAIN_TEXT]
    if not read_text(path, encoding, Kind.BOOKKEEPING).strip():
        raise LowcorefError("is empty", path, 1)
    # The reader that the extension suggests can say best what is wrong.
    for each in formats().values():
        if each.read and path.suffix.lower() in set(each.extensions) - {".json", ".csv"}:
            return each
    raise LowcorefError(
        f"is in no format that we recognise; name one with --format ({_readable()})", path, 1
    )


def search(
    folder: Path, named: Format | None, options: ReadOptions, resolving: bool
) -> tuple[Format, list[Path], list[Path]]:
    """A folder's one format, and its files in that format in the order of their paths.

    Last come the plain texts that were passed over, unless the user named the format. Earlier
    output with a receipt is passed over when ``resolving``, or if it is to be written again.
    """
    everything = _without_our_output(list(_walk(folder)), folder)
    for path in everything:
        if path.name == JOURNAL and (named is None or named.writes_folder):
            check_finished(path.parent)
    present = set(everything)
    files = [path for path in everything if not _is_stray(path, folder, present)]
    outputs = list(filter(has_receipt, named_by_receipts(everything)))
    for output in outputs:
        if resolving or is_output(output):
            files = [path for path in files if not path.is_relative_to(output)] or files
    projects = [path for path in files if path.suffix.lower() == ".mmax"]
    if projects and (named is None or named.name == "mmax2"):
        chosen, found = formats()["mmax2"], projects
    else:
        chosen, found = _one_format(folder, files, named, options.encoding)
    found = _in_written_order(_without_our_copies(chosen.select(found, options)))
    if (mixed := set(outputs) & set(found)) and len(mixed) < len(found):
        warn(f"{min(mixed)} is a resolver's output, and is read with the rest; move it elsewhere")
    used = {os.path.abspath(part) for path in found for part in chosen.parts(path)}
    used |= {os.path.abspath(path) for path in everything if path.name.endswith(_UNREMARKED)}
    passed = [path for path in everything if os.path.abspath(path) not in used]
    if passed:
        progress(
            f"{folder}: reading {len(found)} {chosen.name} file(s), and passed over {len(passed)}"
            f" other(s), such as {passed[0].relative_to(folder)}"
        )
    texts = [p for p in files if p.suffix.lower() == ".txt" and os.path.abspath(p) not in used]
    return chosen, found, [] if named or chosen.name == PLAIN_TEXT else texts


def _without_our_output(files: list[Path], folder: Path) -> list[Path]:
    """Leave out the folder that this command writes again, if it was made from those around it."""
    for output in {path.parent for path in files if path.name in (MANIFEST, JOURNAL)} - {folder}:
        if is_output(output):
            others = [path for path in files if not path.is_relative_to(output)]
            repeats = read_manifest(output).names.keys() & {path.stem for path in others}
            if repeats or (output / JOURNAL).is_file():
                return others
    return files


def _one_format(
    folder: Path, files: list[Path], named: Format | None, encoding: str
) -> tuple[Format, list[Path]]:
    # A file that cannot be opened is left for its reader to report, so that it can be skipped.
    kinds = {p: _recognise(p, encoding, named) if os.access(p, os.R_OK) else None for p in files}
    present = {kind.name: path for path, kind in reversed(kinds.items()) if kind}
    annotated = sorted(present.keys() - {PLAIN_TEXT})
    if named is None and len(annotated) > 1:
        listed = ", ".join(f"{name} ({present[name].relative_to(folder)})" for name in annotated)
        raise LowcorefError(f"mixes the formats {listed}; choose one with --format", folder)
    if named is None and not present:
        raise LowcorefError(f"holds no file in a format that we read ({_readable()})", folder)
    chosen = named or formats()[annotated[0] if annotated else PLAIN_TEXT]
    if named or any(kind is chosen and p.suffix.lower() == ".txt" for p, kind in kinds.items()):
        plain = [path for path, kind in kinds.items() if kind and kind.name == PLAIN_TEXT]
        kinds |= dict.fromkeys(filter(chosen.claims_text, plain), chosen)
    # A file that is named like its neighbours but is not recognised is broken, not unrelated.
    suffixes = {path.suffix.lower() for path, kind in kinds.items() if kind is chosen}
    suffixes = (suffixes - {"", ".txt", ".json", ".xml"}) | set(chosen.extensions) - {".json"}
    found = [
        path
        for path, kind in kinds.items()
        if kind is chosen or (kind is None and path.suffix.lower() in suffixes)
    ]
    if not found:
        raise LowcorefError(f"holds no {chosen.name} file", folder)
    alike = {path.suffix.lower() for path in found} - {""}
    left = [path for path in kinds.keys() - found if not kinds[path] and path.suffix in alike]
    if left:
        warn(f"passed over {len(left)} file(s) that are not {chosen.name}, such as {min(left)}")
    return chosen, found


def _recognise(path: Path, encoding: str, first: Format | None = None) -> Format | None:
    start = read_start(path, encoding)
    if not start.strip():
        plain = formats()[PLAIN_TEXT]
        return plain if plain.recognise(path, start) else _blank_with_companions(path)
    candidates = [first, *formats().values()] if first else formats().values()
    return next((each for each in candidates if each.recognise(path, start)), None)


def _blank_with_companions(path: Path) -> Format | None:
    """A blank file is in no format, unless its text stands beside it, as with brat."""
    return next((f for f in formats().values() if f.writes_folder and f.recognise(path, "")), None)


def _readable() -> str:
    return ", ".join(name for name, each in formats().items() if each.read)


def _walk(folder: Path) -> Iterator[Path]:
    """Every file, through symbolic links too, each folder once."""
    seen: set[str] = set()
    pending = [folder]
    while pending:
        path = pending.pop()
        if not path.is_dir():
            if path.is_file() or not path.exists():
                yield path.absolute() if path == STDIN else path
        elif (real := os.path.realpath(path)) not in seen:
            seen.add(real)
            if path == folder or not path.name.startswith("."):
                try:
                    pending += sorted(path.iterdir(), key=lambda p: p.name, reverse=True)
                except OSError as error:
                    raise LowcorefError(f"cannot be read: {error.strerror}", path) from None


def _is_stray(path: Path, folder: Path, present: set[Path]) -> bool:
    if path.name in (MANIFEST, JOURNAL) or any(map(_STRAY.search, path.parts[len(folder.parts) :])):
        return True
    original = _COPY.sub("", path.name)
    return original != path.name and path.parent / original in present


def _without_our_copies(files: list[Path]) -> list[Path]:
    """Leave out a folder that we wrote, if it repeats documents from the folders around it."""
    ours = {parent for parent in {p.parent for p in files} if (parent / MANIFEST).is_file()}
    stems: dict[Path, set[str]] = {}
    for path in files:
        stems.setdefault(path.parent, set()).add(path.stem)
    copies = {
        folder
        for folder in ours
        for other in stems
        if (other not in ours or other in folder.parents) and stems[folder] & stems[other]
    }
    return [path for path in files if path.parent not in copies]


def _in_written_order(files: list[Path]) -> list[Path]:
    folders: dict[Path, list[Path]] = {}
    for path in files:
        folders.setdefault(path.parent, []).append(path)
    queues = {}
    for folder, paths in folders.items():
        manifest = read_manifest(folder)
        places = {stem: place for place, stem in enumerate(manifest.names)}
        order = {path: places.get(manifest.stem_of(path), len(places)) for path in paths}
        queues[folder] = iter(sorted(paths, key=order.__getitem__))
    return [next(queues[path.parent]) for path in files]

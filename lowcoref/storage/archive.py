"""The model file: a zip archive of ``model.json`` and the arrays that it refers to.

A model's parts give their state as nested dictionaries and lists of JSON values and numeric
arrays. Nothing is pickled, so loading runs no code and does not depend on a library's version.
"""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np

from lowcoref.core.exceptions import LowcorefError
from lowcoref.storage.files import PathLike, read_bytes
from lowcoref.storage.inputs import Kind
from lowcoref.storage.output import atomic_file

State: TypeAlias = dict[str, Any]

FORMAT_VERSION = 2
MAX_UNPACKED_BYTES = 1 << 30

_MANIFEST = "model.json"
_ARRAY = "$array"


def save_model(path: PathLike, kind: str, state: State) -> None:
    """Write a model atomically. The same state always gives the same bytes."""
    entries: dict[str, bytes] = {}

    def store(value: object) -> object:
        if isinstance(value, np.generic):
            return value.item()
        if not isinstance(value, np.ndarray):
            raise TypeError(f"a model cannot hold a {type(value).__name__}")
        name, buffer = f"arrays/{len(entries)}.npy", io.BytesIO()
        np.save(buffer, value, allow_pickle=False)
        entries[name] = buffer.getvalue()
        return {_ARRAY: name}

    manifest = {"format": "lowcoref-model", "version": FORMAT_VERSION, "kind": kind, "state": state}
    text = json.dumps(manifest, default=store).encode()
    with atomic_file(path, Kind.MODEL) as temporary, zipfile.ZipFile(temporary, "w") as archive:
        for name, content in {_MANIFEST: text, **entries}.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def load_model(path: PathLike) -> tuple[str, State]:
    """The kind and the state that `save_model` wrote."""
    with (
        damage_reported(path),
        zipfile.ZipFile(io.BytesIO(read_bytes(path, Kind.MODEL))) as archive,
    ):
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise LowcorefError("unpacks to more than 1 GiB, the limit for a model", path)
        arrays: dict[str, Any] = {}

        def restore(value: State) -> Any:
            name = value.get(_ARRAY)
            if len(value) != 1 or not isinstance(name, str) or not name.startswith("arrays/"):
                return value
            if name not in arrays:
                arrays[name] = np.load(io.BytesIO(archive.read(name)), allow_pickle=False)
            return arrays[name]

        manifest = json.loads(archive.read(_MANIFEST), object_hook=restore)
        if manifest["version"] > FORMAT_VERSION:
            raise LowcorefError(
                f"has model format {manifest['version']}, newer than the {FORMAT_VERSION} that this"
                " release reads; upgrade lowcoref",
                path,
            )
        return manifest["kind"], manifest["state"]


@contextmanager
def damage_reported(path: PathLike) -> Iterator[None]:
    """Turn whatever goes wrong while a model is rebuilt from its file into one clear error."""
    try:
        yield
    except LowcorefError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        AttributeError,
        EOFError,
        LookupError,
        MemoryError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        raise LowcorefError(
            f"is not a lowcoref model, or is truncated or damaged ({error}); copy or train it anew",
            path,
        ) from None

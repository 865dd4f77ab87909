import io
import json
import zipfile

import numpy as np
import pytest

import lowcoref
from lowcoref.storage import archive as modelfile


def archive(path, manifest, **entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("model.json", json.dumps(manifest))
        for name, content in entries.items():
            file.writestr(f"arrays/{name}.npy", content)
    return path


def test_state_comes_back_with_its_arrays(tmp_path):
    modelfile.save_model(tmp_path / "m", "test", {"کلمه": [np.arange(3), np.float32(0.5)]})
    kind, state = modelfile.load_model(tmp_path / "m")
    assert (kind, state["کلمه"][0].tolist(), state["کلمه"][1]) == ("test", [0, 1, 2], 0.5)


@pytest.mark.parametrize("kept", [0, 0.1, 0.5, 0.99])
def test_a_truncated_model_gets_a_clear_error(tmp_path, kept):
    path = tmp_path / "m.lcm"
    modelfile.save_model(path, "entities", {"weights": np.arange(1000)})
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    with pytest.raises(lowcoref.LowcorefError, match=r"m\.lcm: .*truncated"):
        lowcoref.load(path)


def test_a_newer_model_asks_for_an_upgrade(tmp_path):
    path = archive(tmp_path / "m", {"version": modelfile.FORMAT_VERSION + 1})
    with pytest.raises(lowcoref.LowcorefError, match="upgrade lowcoref"):
        lowcoref.load(path)


def test_an_oversized_model_is_refused_before_it_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(modelfile, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(lowcoref.LowcorefError, match="the limit for a model"):
        lowcoref.load(archive(tmp_path / "m", {"version": 1}, big=bytes(2000)))


def test_a_pickled_array_is_never_unpickled(tmp_path):
    pickled = io.BytesIO()
    np.save(pickled, np.array([{}], dtype=object))
    manifest = {"version": 1, "kind": "entities", "state": {"$array": "arrays/a.npy"}}
    with pytest.raises(lowcoref.LowcorefError, match="allow_pickle"):
        lowcoref.load(archive(tmp_path / "m", manifest, a=pickled.getvalue()))


def test_a_model_with_parts_missing_is_reported_as_damaged(tmp_path):
    with pytest.raises(lowcoref.LowcorefError, match="damaged"):
        lowcoref.load(archive(tmp_path / "m", {"version": 1, "kind": "entities", "state": {}}))

"""The bundled encoder model with the real encoder, which is downloaded once (1.1 GB)."""

import pytest

import lowcoref

pytest.importorskip("transformers", reason="the extra lowcoref[encoder] is not installed")


def test_the_bundled_encoder_model_links_a_pronoun(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path)
    text = "داکتر لیلا احمدی دیروز به هرات رفت. او در این شهر یک کلینیک باز کرد."
    document = lowcoref.load("dari-encoder").resolve(text)
    chains = [[document.text_of(mention) for mention in chain] for chain in document.chains]
    assert ["داکتر لیلا احمدی", "او"] in chains

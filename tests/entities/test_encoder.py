import shutil

import numpy as np
import pytest

import lowcoref
from lowcoref import LowcorefError, LowcorefWarning, Resolver
from lowcoref.language.encoder import attention, cache, encoder, network
from lowcoref.language.encoder.network import overlapping_windows, windows


@pytest.fixture(scope="module")
def trained(tiny_encoder, sample):
    return Resolver("prs", encoder=tiny_encoder).fit(sample[:8])


@pytest.fixture
def encoded(monkeypatch):
    """The number of sentences in each document that the network is asked to encode."""
    calls, encode = [], network.Network.encode
    monkeypatch.setattr(
        network.Network, "encode", lambda s, x: calls.append(len(x)) or encode(s, x)
    )
    return calls


def test_a_model_uses_its_encoder_and_holds_no_weights_of_it(
    trained, tiny_encoder, sample, tmp_path
):
    trained.save(tmp_path / "model.lcm")
    loaded = lowcoref.load(tmp_path / "model.lcm")
    assert loaded.info()["encoder"] == str(tiny_encoder)
    assert "encoder_pair" in loaded.info()["features"]
    assert "encoder_span" in loaded._fitted.detector.reads["span_trees"]
    assert set(loaded._fitted.annotator.encoder.to_state()) == {
        *("name", "revision", "check", "mean", "projection", "attends", "heads")
    }
    response = loaded.predict(sample[8:12])
    assert response == trained.predict(sample[8:12])
    assert lowcoref.score(sample[8:12], response).conll > 30


def test_rules_read_the_encoders_features(tiny_encoder, sample):
    model = Resolver("prs", "c45", "encoder", encoder=tiny_encoder, pruning="none")
    assert "ENC_HEADS" in model.fit(sample[:4], gold_mentions=True).export_rules()
    with pytest.raises(LowcorefError, match="--encoder"):
        Resolver("prs", "c45", "encoder").fit(sample[:4])


def test_a_document_is_encoded_once_and_a_damaged_file_again(trained, encoded):
    frozen, text = trained._fitted.annotator.encoder, [["کابل"], ["هرات"], ["بلخ"]]
    first = frozen.encode([text, text])[0].vectors
    assert encoded.count(3) == 1
    path = cache._path([frozen.revision, network.DEPTH, network.OVERLAP, text])
    path.write_bytes(path.read_bytes()[:-9])
    assert np.array_equal(frozen.encode([text])[0].vectors, first)
    assert encoded.count(3) == 2


def test_a_moved_encoder_is_taken_and_another_refused(trained, tiny_encoder, sample, tmp_path):
    from tests.tiny_encoder import save_encoder

    trained.save(tmp_path / "model.lcm")
    moved = shutil.copytree(tiny_encoder, tmp_path / "moved")
    loaded = lowcoref.load(tmp_path / "model.lcm", encoder=moved)
    assert loaded.predict(sample[20]) == trained.predict(sample[20])
    with pytest.raises(LowcorefError, match="another model or revision"):
        lowcoref.load(tmp_path / "model.lcm", encoder=save_encoder(tmp_path / "other", "کابل", 1))
    with pytest.raises(LowcorefError, match="without an encoder"):
        lowcoref.load(encoder=moved)


def test_a_folder_without_an_encoder_is_named(tiny_encoder, sample, tmp_path):
    with pytest.raises(LowcorefError, match="cannot be loaded"):
        Resolver(encoder=tmp_path).fit(sample[:4])


def test_a_missing_extra_is_named(sample, monkeypatch):
    monkeypatch.setattr(network, "find_spec", lambda name: None)
    with pytest.raises(LowcorefError, match=r"lowcoref\[encoder\]"):
        Resolver(encoder="any").fit(sample[:4])


def test_an_unknown_script_is_warned_of(tiny_encoder):
    with pytest.warns(LowcorefWarning, match="100% of the words"):
        encoder.fit_encoder(tiny_encoder, [[["ᏣᎳᎩ", "ᎦᏬᏂᎯᏍᏗ"]]])


def test_every_word_of_an_endless_sentence_has_a_vector(trained):
    sentence = ["کابل", "\u200c", "[SEP]", "x" * 90, *["هرات"] * 200]
    vectors = trained._fitted.annotator.encoder.encode([[sentence]])[0].vectors
    assert len(vectors) == len(sentence)
    assert np.isfinite(vectors).all()


def test_windows_hold_whole_sentences_where_they_can():
    assert list(windows([2] * 12, [3, 3, 3, 3], room=20)) == [(0, 6), (6, 12)]
    assert list(windows([2] * 12, [1, 11], room=20)) == [(0, 1), (1, 11), (11, 12)]


def test_a_window_that_keeps_attention_reads_the_sentences_before_it_again():
    found = list(overlapping_windows([10] * 100, [5] * 20, room=510))
    assert found == [(0, 0, 35), (25, 35, 65), (55, 65, 100)]
    assert list(overlapping_windows([10] * 50, [5] * 10, room=510)) == [(0, 0, 50)]


def test_attention_is_summed_over_the_words_of_a_span():
    offsets, weights = np.array([-3, -2, 1, -500]), np.array([0.25, 0.11, 0.04, 0.6])
    looks = np.tile(attention.packed(offsets, weights), (600, 1, 1))
    start, end = np.array([[547, 547, 549, 551, 50, 0], [548, 547, 550, 599, 50, 30]])
    paid = attention.paid(looks, np.full(6, 550), start, end)[:, 0] ** 2
    assert paid == pytest.approx([0.36, 0.25, 0, 0.04, 0.6, 0], abs=0.01)


def test_a_word_attends_to_other_words_of_its_own_document(trained, sample):
    frozen = trained._fitted.annotator.encoder
    looks = frozen.encode([sample[0].sentences])[0].attention
    words = np.arange(len(looks))
    assert looks.shape[1] == frozen.heads > 0
    assert not attention.paid(looks, words, words, words).any()
    inside = attention.paid(looks, words, 0 * words, 0 * words + words[-1])
    assert inside.all()
    assert np.array_equal(inside, attention.paid(looks, words, words - 999, words + 999))


def test_documents_resolved_together_get_the_chains_that_they_get_alone(trained, sample):
    together = trained.predict(sample[8:12])
    assert [d.chains for d in together] == [trained.predict(d)[0].chains for d in sample[8:12]]

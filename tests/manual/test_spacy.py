"""The spaCy component. Nothing here imports it first, so spaCy must find the entry point."""

from pathlib import Path

import pytest
import spacy
from spacy.tokens import Doc, DocBin

import lowcoref
from lowcoref import Mention

STORIES = Path(__file__).parents[2] / "corpora/esperanto_sample"
DARI = "احمد  به کابل رفت.\n\nاو در کابل کار می‌کند."


def groups(doc):
    return {key: [span.text for span in spans] for key, spans in doc.spans.items()}


@pytest.fixture(scope="module")
def nlp():
    pipeline = spacy.blank("fa")
    pipeline.add_pipe("lowcoref")
    return pipeline


def test_chains_are_numbered_groups_whatever_the_white_space(nlp):
    doc = nlp(DARI)
    expected = {"coref_clusters_1": ["احمد", "او"], "coref_clusters_2": ["کابل", "کابل"]}
    assert groups(doc) == expected
    assert [groups(each) for each in nlp.pipe(["", DARI, " \n"])] == [{}, expected, {}]
    stored = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes())
    assert groups(next(stored.get_docs(nlp.vocab))) == expected


def test_old_chains_go_and_other_groups_stay(nlp):
    doc = nlp.make_doc(DARI)
    doc.spans["coref_clusters_9"] = doc.spans["mine"] = [doc[:1]]
    assert set(nlp(doc).spans) == {"mine", "coref_clusters_1", "coref_clusters_2"}


def test_what_tokens_cannot_hold_is_left_out(nlp, monkeypatch):
    zero, suffix = Mention(2, 1), Mention(1, 1, characters=((9, 10),))
    chains = [[Mention(0, 0), suffix], [zero, Mention(2, 2), Mention(3, 3)]]
    resolver = nlp.get_pipe("lowcoref").resolver
    monkeypatch.setattr(resolver, "predict", lambda ds: [d.with_chains(chains) for d in ds])
    assert groups(nlp(Doc(nlp.vocab, ["احمد", "برادرش", "را", "دید"]))) == {
        "coref_clusters_1": ["را", "دید"]
    }


def test_a_saved_pipeline_holds_its_model_and_gives_the_resolvers_chains(tmp_path):
    model, story = tmp_path / "eo.lcm", lowcoref.read(STORIES / "test")[0]
    resolver = lowcoref.Resolver(learner="head-match").fit(lowcoref.read(STORIES / "train"))
    resolver.save(model)
    nlp = spacy.blank("xx")
    nlp.add_pipe("lowcoref", config={"model": str(model), "span_cluster_prefix": "chain"})
    nlp.to_disk(tmp_path / "pipeline")
    model.unlink()
    nlp = spacy.load(tmp_path / "pipeline")
    nlp.to_disk(tmp_path / "pipeline")

    starts = [i in story.sentence_starts for i in range(len(story.words))]
    doc = nlp(Doc(nlp.vocab, list(story.words), sent_starts=starts))
    chains = [chain for chain in resolver.predict(story)[0].chains if len(chain) > 1]
    assert chains
    for number, chain in enumerate(chains, 1):
        assert [Mention(s.start, s.end - 1) for s in doc.spans[f"chain_{number}"]] == list(chain)


def test_a_parse_is_passed_on_without_the_white_space(nlp, monkeypatch):
    seen = []
    resolver = nlp.get_pipe("lowcoref").resolver
    monkeypatch.setattr(resolver, "predict", lambda ds: seen.extend(ds) or seen)
    nlp(Doc(nlp.vocab, ["علی", "\n", "رفت"], heads=[2, 0, 2], deps=["nsubj", "dep", "ROOT"]))
    assert (seen[0].layers.heads, seen[0].layers.relations) == ((1, -1), ("nsubj", "root"))
    assert seen[0].layers.tags is None

"""Zeros and suffix pronouns, in a made-up language that no code knows."""

import json
import random

import pytest

import lowcoref
from lowcoref import Resolver
from lowcoref.core.characters import mention_at
from lowcoref.core.hosts import host_of, zero_of
from lowcoref.language.tokeniser.tokenise import tokenise

NAMES = ["Miro", "Tala", "Keno", "Rusa", "Bado", "Lina", "Sefo", "Nura"]
VERBS = ["galet", "munet", "soret", "pilet"]
NOUNS = ["doma", "vira", "pala", "kuta", "rena", "fola"]


def story(generator):
    """Each paragraph names a person, who is then a dropped subject and a possessive -mu."""
    text, people = "", []
    for name in generator.sample(NAMES, 3):
        (first, second), noun = generator.sample(VERBS, 2), generator.choice(NOUNS)
        line = f"{name} {first} {generator.choice(NOUNS)}. Ta {second} {noun}mu.\n"
        at, verb = len(text), line.index("Ta ") + 3
        people.append([(at, at + len(name)), (at + verb, at + verb + 5)])
        text += line
        people[-1].append((len(text) - 4, len(text) - 2))
    document = tokenise(text, "story")
    chains = ([mention_at(document, [span]) for span in spans] for spans in people)
    return document.with_chains([a, zero_of(b.end, document), c] for a, b, c in chains)


@pytest.fixture(scope="module")
def stories():
    generator = random.Random(0)
    return [story(generator) for _ in range(40)]


@pytest.fixture(scope="module", params=["boosted", "c45"])
def model(request, stories, tmp_path_factory):
    path = tmp_path_factory.mktemp("zeros") / "model.lcm"
    Resolver(learner=request.param).fit(stories).save(path)
    return lowcoref.load(path)


def named(document):
    return [[(document.text_of(m), host_of(m, document)) for m in c] for c in document.chains]


def test_a_zero_and_a_suffix_are_found_in_raw_text_and_linked(model):
    text = "Tala munet vira. Ta galet domamu.\nKeno soret pala. Ta pilet kutamu.\n"
    assert named(model.resolve(text)) == [
        [("Tala", None), ("∅", "galet"), ("mu", "domamu")],
        [("Keno", None), ("∅", "pilet"), ("mu", "kutamu")],
    ]
    assert "∅" in set(model.explain(text).text.str[0])


def test_explain_names_mentions_and_chains_as_the_text_does(model, cli, tmp_path):
    text, file = tmp_path / "a.txt", tmp_path / "model.lcm"
    text.write_text("Tala munet vira. Ta galet domamu.\nKeno soret pala. Ta pilet kutamu.\n")
    model.save(file)
    shown = cli("resolve", text, "--model", file, "--to", "text").out
    assert "2: Keno | ∅ (pilet) | mu (kutamu)" in shown
    lines = cli("explain", text, "--model", file).out.splitlines()
    assert [line for line in lines if line.startswith("[")][-2:] == [
        "[4] ∅ (pilet)  chain 2",
        "[5] mu (kutamu)  chain 2",
    ]
    chosen = cli("explain", text, "--model", file, "--mention", "mu (kutamu)", "--json").out
    row = json.loads(chosen)[0]
    assert [row[name] for name in ("text", "host", "chain", "antecedent_chain")] == [
        "mu",
        "kutamu",
        2,
        2,
    ]


def test_given_zeros_are_linked(model, stories):
    assert named(model.predict(stories[0], gold_mentions=True)[0]) == named(stories[0])


def test_a_corpus_without_singletons_gives_a_model_without(model):
    assert model.resolve("Tala munet vira.").chains == ()


def test_a_corpus_without_zeros_gives_a_model_without(stories):
    overt = [d.with_chains([m for m in c if not m.is_zero] for c in d.chains) for d in stories]
    response = Resolver(learner="c45").fit(overt).predict(stories[0])[0]
    assert response.mentions
    assert not any(mention.is_zero for mention in response.mentions)

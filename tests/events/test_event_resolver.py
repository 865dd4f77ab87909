import warnings
from dataclasses import replace

import networkx as nx
import pytest

import lowcoref
from lowcoref import Document, Event, LowcorefError, LowcorefWarning
from lowcoref.core.document import Layers
from lowcoref.core.event_graph import all_clusters, node_numbers
from lowcoref.core.exceptions import UsageError
from lowcoref.events import EventResolver, score

LABELS = {"coreference": "event_clusters", "sequencing": "after", "subevent": "subevent"}
MODELS = [
    ("coreference", "boosted"),
    ("coreference", "paper"),
    ("sequencing", "boosted"),
    ("sequencing", "paper"),
    ("subevent", "paper"),
]


def labels(task, corpus):
    return [getattr(document, LABELS[task]) for document in corpus]


def story(text, **annotation):
    """A document in which every word with a star is an event, named by its place."""
    sentences = [sentence.split() for sentence in text.split(" . ")]
    words = [word for sentence in sentences for word in sentence]
    events = tuple(Event(f"e{k}", (k,)) for k, word in enumerate(words) if word[0] == "*")
    plain = [[word.lstrip("*") for word in sentence] for sentence in sentences]
    return replace(Document.from_sentences(plain), events=events, **annotation)


@pytest.mark.parametrize("learner", ["boosted", "paper"])
def test_learners_beat_their_baselines_on_new_stories(trained, stories, learner):
    def scored(task, name):
        return score(stories[10:], trained(task, name).predict(stories[10:]))

    assert scored("coreference", learner).mean > scored("coreference", "singletons").mean + 15
    assert scored("sequencing", learner).after.f1 > scored("sequencing", "reversed").after.f1 + 10


@pytest.mark.parametrize(("task", "learner"), MODELS)
def test_prediction_reads_neither_its_labels_nor_the_order_of_the_file(
    trained, stories, task, learner
):
    resolver, test = trained(task, learner), stories[10:15]
    hidden = {"after": (), "subevent": (), LABELS[task]: ()}
    bare = [replace(document, events=document.events[::-1], **hidden) for document in test]
    predicted = resolver.predict(test)
    assert any(labels(task, predicted))
    assert labels(task, resolver.predict(bare)) == labels(task, predicted)
    untouched = [replace(d, **{LABELS[task]: ()}) for d in (*predicted, *test)]
    assert untouched[:5] == untouched[5:]


@pytest.mark.parametrize(("task", "learner"), MODELS[2:])
def test_links_are_acyclic_and_reduced_between_events(trained, stories, task, learner):
    for document in trained(task, learner).predict(stories[10:]):
        node = node_numbers(all_clusters(document))
        edges = [(node[a], node[b]) for a, b in getattr(document, LABELS[task])]
        assert sorted(edges) == sorted(nx.transitive_reduction(nx.DiGraph(edges)).edges)


@pytest.mark.parametrize(("task", "learner"), [*MODELS, ("sequencing", "reversed")])
def test_a_saved_model_gives_the_same_output(trained, stories, tmp_path, task, learner):
    resolver = trained(task, learner)
    resolver.save(tmp_path / "events.lcm")
    loaded = lowcoref.load(tmp_path / "events.lcm")
    assert loaded.explain(stories[-2:]).equals(resolver.explain(stories[-2:]))
    assert loaded.info() == resolver.info()


def test_one_seed_gives_one_file(trained, stories, tmp_path):
    trained("sequencing", "boosted").save(tmp_path / "first")
    EventResolver("sequencing", None, "prs", words_only=True).fit(
        stories[:10], gold_mentions=True
    ).save(tmp_path / "again")
    assert (tmp_path / "first").read_bytes() == (tmp_path / "again").read_bytes()


@pytest.mark.parametrize("learner", ["boosted", "paper"])
def test_explain_lists_the_arcs_that_were_chosen(trained, stories, learner):
    resolver, document = trained("sequencing", learner), stories[-1]
    table = resolver.explain(document, runners_up=1)
    assert set(table.event) == {event.id for event in document.events}
    chosen = table[table.chosen]
    links = {
        (row.antecedent, row.event) if row.relation == "after" else (row.event, row.antecedent)
        for row in chosen.itertuples()
    }
    assert links == set(resolver.predict(document)[0].after)
    assert (chosen.score > chosen.root_score).all()
    assert chosen.reason.str.contains(r"\w=.*\([+-]\d").all()
    assert (table[~table.chosen].groupby("event").size() == 1).all()


@pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")
@pytest.mark.parametrize(("task", "learner"), MODELS[:4])
def test_documents_with_nothing_to_link(trained, task, learner):
    documents = [Document("empty", (), ()), story("no event"), story("*one")]
    assert labels(task, trained(task, learner).predict(documents)) == [(), (), ()]
    assert list(trained(task, learner).explain(documents).chosen) == [False]


@pytest.mark.parametrize(
    ("task", "learner", "expected"),
    [
        ("coreference", "singletons", ()),
        ("coreference", "matching", (("e0", "e1", "e2", "e3"),)),
        ("coreference", "same-lemma", (("e0", "e3"),)),
        ("sequencing", "adjacent", (("e0", "e1"), ("e2", "e3"))),
        ("sequencing", "reversed", (("e1", "e0"), ("e3", "e2"))),
        ("subevent", "nearest-earlier", (("e0", "e1"), ("e1", "e2"), ("e2", "e3"))),
    ],
)
def test_baselines(task, learner, expected):
    document = story("*fired *fled . *fell *fires")
    resolver = EventResolver(task, learner, "en").fit(document)
    assert labels(task, resolver.predict(document)) == [expected]


def test_the_oracle_keeps_temporal_links_within_gold_scripts():
    from lowcoref.core.event import Semantics, TemporalLink

    links = (
        TemporalLink(0, 2, "AFTER"),
        TemporalLink(2, 3, "BEFORE"),
        TemporalLink(0, 1, "INCLUDES"),
    )
    document = story(
        "*a *b *c *d", after=(("e0", "e1"), ("e1", "e2")), semantics=Semantics(temporal_links=links)
    )
    resolver = EventResolver("sequencing", "oracle-temporal").fit(document)
    assert resolver.predict(document)[0].after == (("e2", "e0"),)


def test_a_model_with_layers_resolves_input_without_them_from_words(stories):
    def tagged(document):
        return replace(document, layers=Layers(tags=tuple(word[-1] for word in document.words)))

    train, test = stories[:4], stories[10:14]
    features = ["head", "type", "pos"]
    layered = EventResolver("coreference", "paper", "prs", features).fit(map(tagged, train))
    plain = EventResolver("coreference", "paper", "prs", features, words_only=True).fit(train)
    with pytest.warns(LowcorefWarning, match="with tags, which 3 of 4 documents lack") as caught:
        table = layered.explain([tagged(test[0]), *test[1:]])
    assert len(caught) == 1
    first = table.document == test[0].name
    assert table[first].reason.str.contains("pos").any()
    assert list(table[~first].score.dropna()) == list(plain.explain(test[1:]).score.dropna())
    assert plain.explain(map(tagged, test)).equals(plain.explain(test))


def test_training_says_once_which_features_drop_out(stories):
    with pytest.warns(LowcorefWarning, match="drop out: pos, syntactic;") as caught:
        EventResolver("coreference", "paper", frames={"x": "X"}).fit(stories[0])
    assert len(caught) == 1


def test_impossible_gold_links_are_dropped_and_counted():
    after = (("e0", "e1"), ("e1", "e2"), ("e2", "e0"), ("e0", "e3"))
    document = story("*a *b *c *d", after=after, event_clusters=(("e0", "e3"),))
    with pytest.warns(LowcorefWarning, match="1 inside a cluster, 1 closing a cycle"):
        EventResolver("sequencing", words_only=True).fit(document)


def test_input_without_clusters_or_types_is_pointed_out(trained):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        trained("sequencing", "paper").predict([story("*a *b"), story("*c *d")])
    assert ["event types" in str(caught[0].message), len(caught)] == [True, 2]
    assert "coreference model first" in str(caught[1].message)


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (story("no events"), "mark no events"),
        (story("*a *b"), "no after links"),
        (story("*a *b", after=(("e0", "e7"),)), "'document'.*unknown event 'e7'"),
    ],
)
def test_unusable_training_data(document, message):
    with pytest.raises(LowcorefError, match=message):
        EventResolver("sequencing").fit(document)


def test_wrong_names_list_the_right_ones():
    with pytest.raises(UsageError, match="coreference, sequencing, subevent"):
        EventResolver("order")
    with pytest.raises(UsageError, match=r"unknown sequencing learner 'same-lemma'.*reversed"):
        EventResolver("sequencing", "same-lemma")
    with pytest.raises(LowcorefError, match="not trained"):
        EventResolver().predict([])


def test_a_link_labelled_between_distant_mentions_is_learned_from_near_ones():
    filler = " ".join(f"*w{k}" for k in range(25))
    document = story(
        f"*fire {filler} . *blaze then *rescue",
        event_clusters=(("e0", "e26"),),
        after=(("e0", "e28"),),
    )
    resolver = EventResolver("sequencing", features="head", words_only=True).fit([document] * 5)
    assert resolver.predict(document)[0].after == (("e26", "e28"),)


def test_a_language_code_may_be_in_capitals(stories):
    resolver = EventResolver("coreference", "same-lemma", "EN").fit(stories)
    assert resolver.info()["lemmatiser"] == "en"

from dataclasses import replace

import pytest

import lowcoref
from lowcoref import Document, Event, LowcorefError
from lowcoref.core.exceptions import UsageError
from lowcoref.events import EventResolver, score
from lowcoref.events.triggers.sentences import annotated_sentences

pytestmark = pytest.mark.filterwarnings("ignore:.*(have no match|dropped . response)")


def bare(corpus):
    return [replace(d, events=(), event_clusters=(), after=(), subevent=()) for d in corpus]


@pytest.fixture(scope="module")
def model(stories, tmp_path_factory):
    path = tmp_path_factory.mktemp("all") / "all.lcm"
    EventResolver("all", "paper", "prs", "head,distance", words_only=True).fit(stories[:14]).save(
        path
    )
    return path


def test_every_task_runs_on_text_that_marks_nothing(model, stories):
    resolver = lowcoref.load(model)
    assert resolver.info()["task"] == "coreference,sequencing,subevent"
    scores = score(stories[14:], resolver.predict(bare(stories[14:])), match="overlap")
    assert scores.trigger_overlap.f1 > 45 and scores.trigger_type_realis.f1 > 10
    assert scores.muc.f1 > 0 and scores.after.f1 > 0


def test_marked_events_are_kept_and_raw_text_beside_them_is_searched(model, stories, tmp_path):
    (tmp_path / "raw.txt").write_text("\n".join(map(" ".join, stories[0].sentences)), "utf-8")
    documents = [stories[1], *bare(stories[:1]), *lowcoref.read(tmp_path / "raw.txt")]
    given, empty, raw = lowcoref.load(model).predict(documents)
    assert (given.events, empty.events) == (stories[1].events, ()) and len(raw.events) > 3


def test_one_task_of_a_model_can_run_alone(model, stories):
    resolver, key = lowcoref.load(model), replace(stories[-1], event_clusters=(("e1", "e2"),))
    assert resolver.predict(key, "sequencing")[0].event_clusters == key.event_clusters
    found = resolver.predict(key, "triggers")[0]
    assert found.events[0].id == "m1" and not found.after


def test_a_model_of_given_mentions_says_what_it_lacks(trained, stories):
    with pytest.raises(UsageError, match="not learned triggers; it has coreference"):
        trained("coreference", "paper").predict(stories, "triggers")
    with pytest.raises(LowcorefError, match="cannot read raw text"):
        trained("coreference", "paper").resolve("text")
    with pytest.raises(LowcorefError, match="takes 30 to learn from"):
        EventResolver("triggers").fit(stories[0])


def reports(unmarked):
    """Ten reports, in which only the first sentence is marked."""
    sentences = [sentence.split() for sentence in ("troops fired at dawn", *[unmarked] * 3)]
    return [replace(Document.from_sentences(sentences), events=(Event("e", (1,)),))] * 10


@pytest.mark.parametrize(
    ("unmarked", "choice", "learned"),
    [
        ("police fired at noon", "auto", 1),
        ("the town is small", "auto", 4),
        ("police fired at noon", "all", 4),
        ("the town is small", "marked", 1),
    ],
)
def test_sentences_with_unmarked_triggers_are_not_learned_from(unmarked, choice, learned):
    assert len(annotated_sentences(reports(unmarked), choice)[0]) == learned


def test_a_language_with_no_pack_and_no_types_learns_from_one_document():
    verbs = ["kimbia", "pika", "lala", "soma", "imba"]
    sentences = [["mtu", f"w{k}", f"ali{verbs[k % 5]}", "jana", "."] for k in range(40)]
    events = tuple(Event(f"e{k}", (5 * k + 2,)) for k in range(40))
    resolver = EventResolver("triggers").fit(
        replace(Document.from_sentences(sentences), events=events)
    )
    assert resolver.resolve("mtu mzee alisoma jana .").events == (Event("m1", (2,)),)

"""Rebuild models/english-events.lcm, the bundled English model of events.

    python scripts/build_event_model.py [ECBPLUS_FOLDER STORYLINE_FOLDER]

With no folders, the corpora are fetched. Nothing is learned from the dev or test topics of the
corpus on which a task is scored.
"""

import logging
import sys
from dataclasses import replace
from pathlib import Path

import simplemma

import lowcoref
from lowcoref.events import EventResolver, prepare
from lowcoref.events.triggers.sentences import in_sentences
from lowcoref.language.folding import fold
from lowcoref.language.tokeniser.tokenise import tokenise

ROOT = Path(__file__).resolve().parent.parent
ENDINGS = ("", "s", "es", "d", "ed", "ing")
CARD = {
    "licence": "CC BY-SA 4.0",
    "credit": {
        "triggers and coreference": "ECB+ (Cybulska and Vossen 2014), CC BY 3.0",
        "triggers and After links": "Event StoryLine 1.0 (Caselli and Vossen 2017), CC BY 3.0",
        "thesaurus": "WordNet 3.0, copyright 2006 Princeton University, under its licence",
        "stages and sentences with no event": "model-written for lowcoref",
        "lemmas": "looked up with simplemma",
    },
    "limits": "English news; After links are explanatory, not dates, and most are wrong",
}


def topic(document):
    return document.name.partition("_")[0]


def marked_sentences(document):
    words, starts, events = [], [], []
    for sentence in filter(lambda each: each.events, in_sentences(document)):
        starts.append(len(words))
        events += [
            replace(event, tokens=tuple(token + len(words) for token in event.tokens))
            for event in sentence.events
        ]
        words += sentence.words
    return lowcoref.Document(document.name, tuple(words), tuple(starts), events=tuple(events))


def eventless():
    lines = Path(__file__).with_name("eventless_sentences.txt").read_text("utf-8").splitlines()
    sentences = (line for line in lines if not line.startswith("#"))
    return [tokenise(line, f"eventless {k}", "en") for k, line in enumerate(sentences)]


def lemma_table(lexicon, corpus):
    """The lemmas of the corpus's words, and of the inflections of the thesaurus's words.

    With them the model needs no simplemma: it starts sooner, and the same with any version.
    """
    words = {word.lower() for document in corpus for word in document.words}
    for word in filter(str.isalpha, lexicon.thesaurus.words):
        stems = (word, word[:-1], word + word[-1], word[:-1] + "i")
        forms = (stem + ending for stem in stems for ending in ENDINGS)
        words.update(form for form in forms if form and simplemma.is_known(form, lang="en"))
    return {fold(w): lexicon.lemma(w) for w in sorted(words) if lexicon.lemma(w) != fold(w)}


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    folders = sys.argv[1:] or [lowcoref.fetch("ecbplus"), lowcoref.fetch("storyline")]
    news, news_dev = prepare("ecbplus", folders[0])
    stories, _ = prepare("storyline", folders[1], ecbplus=folders[0])
    # StoryLine marks more sentences of the same documents, so its copies replace ECB+'s.
    fuller = {d.name: d for d in stories if topic(d) not in set(map(topic, news_dev))}
    triggers = [fuller.pop(document.name, document) for document in news] + [*fuller.values()]
    triggers = [*map(marked_sentences, triggers), *eventless()]
    tasks = "triggers,coreference,sequencing"
    resolver = EventResolver(tasks, language="en", sentences="all", words_only=True)
    resolver.fit({"triggers": triggers, "coreference": news, "sequencing": stories})
    state, lexicon = resolver._to_state(), resolver._fitted.lexicon
    state["lexicon"] = replace(lexicon, lemmas=lemma_table(lexicon, news + stories)).to_state()
    state["provenance"] |= CARD
    EventResolver._from_state(state).save(ROOT / "models" / "english-events.lcm")

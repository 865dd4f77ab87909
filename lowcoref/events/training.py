"""Training every task of a `Plan`, over one lexicon."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace

from lowcoref.core.document import Corpus, Document, Documents, as_corpus
from lowcoref.core.event_graph import check_events, drop_impossible_links
from lowcoref.core.exceptions import LowcorefError, UsageError, warn
from lowcoref.core.progress import progress
from lowcoref.core.unannotated import annotated_part
from lowcoref.events.checks import warn_of_absent_layers
from lowcoref.events.model import fit_model
from lowcoref.events.pipeline import Pipeline
from lowcoref.events.plan import Frames, Plan
from lowcoref.events.recipe import word_lists
from lowcoref.events.task import TASKS, TRIGGERS, task_names
from lowcoref.events.triggers.sentences import in_sentences
from lowcoref.events.triggers.training import FEWEST_TRIGGERS, fit_finder
from lowcoref.features.events.lexicon import Lexicon, induce_lexicon
from lowcoref.io.frames import read_frame_lexicon
from lowcoref.language.encoder.encoder import fit_encoder
from lowcoref.storage.archive import State
from lowcoref.storage.files import PathLike
from lowcoref.storage.provenance import provenance


def fit_pipeline(
    plan: Plan,
    corpus: Documents | Mapping[str, Documents],
    dev: Corpus,
    unlabelled: Corpus,
    gold_mentions: bool,
) -> tuple[Pipeline, State]:
    """The trained tasks, and their provenance."""
    if plan.features_given and not plan.entry.features:
        warn(f"the learner {plan.learner} is a rule, and does not use the option 'features'")
    if plan.encoder is None and any("encoder" in groups for groups in plan.groups.values()):
        raise UsageError("the features of the group 'encoder' need one; name it with --encoder")
    (given, every), dev = _by_task(corpus), annotated_part(dev)
    if not any(document.events for document in every):
        raise LowcorefError("the training documents mark no events; event mentions must be given")
    train = {task: _usable(plan, task, given.get(task, Corpus())) for task in plan.groups}
    train = {
        task: documents for task, documents in train.items() if _has_labels(plan, task, documents)
    }
    marked = [] if gold_mentions else _with_triggers(plan, given.get(TRIGGERS, Corpus()))
    if gold_mentions and TRIGGERS in plan.required:
        raise UsageError("--gold-mentions would leave out the task triggers; give one of them")
    if not train and not marked:
        raise LowcorefError("the training documents have no event links, and too few triggers")

    groups = [*dict.fromkeys(group for task in train for group in plan.groups[task])]
    linked = max(train.values(), key=len, default=marked)
    frames = _frame_lexicon(plan.frames)
    if not plan.words_only:
        warn_of_absent_layers(linked, groups, bool(frames))
    if unlabelled and "script" not in groups:
        warn("unlabelled text is for the feature group 'script', which this model does not use")
    if marked and plan.entry.features != "paper":
        groups += ["thesaurus", "stages"]
    lexicon = induce_lexicon(linked, list(unlabelled), plan.language, frames, groups)
    if plan.encoder is not None and (marked or "encoder" in groups):
        lexicon = _with_encoder(lexicon, plan.encoder, every)
    elif plan.encoder is not None:
        warn("nothing that this model learns reads the encoder")

    finder = None
    if marked:
        finder = fit_finder(marked, dev, lexicon, plan.language, plan.sentences, plan.seed)
    models = {}
    for task, documents in train.items():
        progress(f"learning {task}")
        held_out = _usable(plan, task, dev)
        # A dev corpus without this task's labels would count every link as wrong.
        held_out = held_out if len(train) == 1 or any(map(TASKS[task].link_count, held_out)) else []
        models[task] = fit_model(plan.entry, plan.settings(task, lexicon), documents, held_out)
    origin = provenance(every)
    origin["training_data"] |= {
        "typed_events": sum(bool(event.type) for document in every for event in document.events),
        "unlabelled_tokens": sum(len(document.words) for document in unlabelled),
    }
    return Pipeline(lexicon, word_lists(lexicon, every), finder, models), origin


def _by_task(corpus: Documents | Mapping[str, Documents]) -> tuple[dict[str, Corpus], Corpus]:
    """Each task's documents, and all of them once."""
    if not isinstance(corpus, Mapping):
        every = annotated_part(as_corpus(corpus))
        return dict.fromkeys([TRIGGERS, *TASKS], every), every
    corpora = {name: annotated_part(as_corpus(documents)) for name, documents in corpus.items()}
    given = {task: own for name, own in corpora.items() for task in task_names(name)}
    return given, Corpus({id(d): d for own in corpora.values() for d in own}.values())


def _usable(plan: Plan, task: str, corpus: Corpus) -> list[Document]:
    relation = TASKS[task].relation
    sound = drop_impossible_links(corpus, [relation] if relation else [])
    return [d.words_only() if plan.words_only else d for d in sound if len(d.events) > 1]


def _has_labels(plan: Plan, name: str, documents: Sequence[Document]) -> bool:
    task = TASKS[name]
    if not plan.entry.features or any(map(task.link_count, documents)):
        return True
    if name in plan.required:
        labels = f"{task.relation} links" if task.directed else "event clusters"
        raise LowcorefError(f"the training documents have no {labels} to learn {name} from")
    return False


def _with_triggers(plan: Plan, corpus: Corpus) -> list[Document]:
    """The documents to learn triggers from, if any are to be learned."""
    count, required = sum(len(d.events) for d in corpus), TRIGGERS in plan.required
    if not required and not plan.entry.features:
        return []
    if count >= FEWEST_TRIGGERS:
        return list(map(check_events, corpus))
    problem = f"finding triggers takes {FEWEST_TRIGGERS} to learn from, and the corpus has {count}"
    if required:
        raise LowcorefError(problem)
    progress(f"{problem}; the model will link only given mentions")
    return []


def _with_encoder(lexicon: Lexicon, name: PathLike, corpus: Corpus) -> Lexicon:
    marked = dict.fromkeys(s.words for d in corpus for s in in_sentences(d) if s.events)
    encoder, _ = fit_encoder(name, [lexicon.spelled(lexicon.view(words)) for words in marked])
    return replace(lexicon, encoder=encoder)


def _frame_lexicon(frames: Frames) -> Mapping[str, Sequence[str]]:
    if isinstance(frames, str | os.PathLike):
        return read_frame_lexicon(frames)
    given = (frames or {}).items()
    return {lemma: [names] if isinstance(names, str) else [*names] for lemma, names in given}

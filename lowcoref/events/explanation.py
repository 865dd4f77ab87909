"""A model's decisions as a table: each event mention, the arcs chosen, and the runners-up."""

from __future__ import annotations

import numpy as np

from lowcoref.core.document import Document, mention_over
from lowcoref.core.event_graph import all_clusters, node_numbers
from lowcoref.entities.explanation import links_shown
from lowcoref.events.learner import Scored
from lowcoref.events.task import Task
from lowcoref.features.events.table import in_text_order

COLUMNS = (
    "document",
    "event",
    "text",
    "relation",
    "antecedent",
    "antecedent_text",
    "score",
    "root_score",
    "chosen",
    "reason",
    "cluster",
    "antecedent_cluster",
)
_OVERRULED = "left out, since it would close a cycle or follows from other links; "


def explanation(
    task: Task, document: Document, scored: Scored, runners_up: int, result: Document
) -> list[tuple[object, ...]]:
    """Rows of `COLUMNS`. An arc is listed under the later of its two mentions.

    Clusters are those of the ``result`` of all tasks, named as in the text and the report.
    """
    cluster = {name: f"e{k + 1}" for name, k in node_numbers(all_clusters(result)).items()}
    arcs, events = scored.arcs, in_text_order(document)
    scores, root = np.split(scored.scores, [len(arcs)])
    chosen = np.isin(np.arange(len(arcs)), scored.chosen)
    listed = links_shown(arcs.later, arcs.earlier, scores, chosen, runners_up)
    texts = [document.text_of(mention_over(event.tokens)) for event in events]
    found: dict[int, list[tuple[object, ...]]] = {}
    for arc, reason in zip(listed, scored.reasons(listed) if len(listed) else [], strict=True):
        mention, other = int(arcs.later[arc]), arcs.earlier[arc]
        overruled = task.directed and not chosen[arc] and scores[arc] > root[mention]
        about = (task.arc_names[int(arcs.backward[arc])], events[other].id, texts[other])
        verdict = (scores[arc], root[mention], chosen[arc], _OVERRULED * bool(overruled) + reason)
        clusters = (cluster[events[mention].id], cluster[events[other].id])
        found.setdefault(mention, []).append((*about, *verdict, *clusters))
    alone = (None, None, None, None)
    return [
        (document.name, event.id, texts[mention], *row)
        for mention, event in enumerate(events)
        for row in found.get(
            mention,
            [(*alone, root[mention], False, "no arc to an earlier event", cluster[event.id], None)],
        )
    ]

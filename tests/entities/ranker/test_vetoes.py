import numpy as np
import pytest

from lowcoref.entities.ranker.vetoes import conflict_templates, fit_conflict_model, vetoes
from lowcoref.mentions.table import describe
from tests.marked import marked


def barred(table):
    """What would be barred at any odds, by a model that has met no conflict."""
    model = fit_conflict_model([marked("[it]1 is [it]1 .", "en")], np.zeros(1, int), seed=0)
    found = vetoes(table, model, conflict_templates(table).names)
    return len(found.kind), found.barring(-9).apart()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[ولایت تخار] از [ولایت لوگر] دور است .", {1: [0]}),
        ("[زهرا] آمد و [مادر زهرا] رفت .", {1: [0]}),
        ("[ولایت تخار] سرد است و [تخار] کوه دارد .", {}),
        ("[بانک ملی بزرگ کابل] یا [بانک تجارتی دولتی کابل] بسته شد .", {}),
    ],
)
def test_only_a_plain_conflict_bars_a_link(text, expected):
    assert barred(marked(text, "prs").table) == (1, expected)


@pytest.mark.parametrize(("outer", "expected"), [(0.9, {0: [1], 1: [0]}), (0.2, {})])
def test_a_doubtful_span_around_a_mention_does_not_bar_it(outer, expected):
    table = marked("[مادر [زهرا]] رفت .", "prs").table
    assert barred(describe(table.text, table.mentions, np.array([outer, 0.9])))[1] == expected

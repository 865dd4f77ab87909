import numpy as np
import pytest

from lowcoref.decoding.clusters import cluster_sum
from lowcoref.mentions.conflicts import Conflict, contrasts
from tests.marked import marked


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "then [John Smith] met [Peter Smith] .", "given-names"),
        ("en", "then [Mr Smith] met [Mrs Smith] .", "genders"),
        ("en", "then [Doctor Smith] met [Professor Smith] .", "titles"),
        ("en", "then [the 3 schools] met [the 5 schools] .", "numbers"),
        ("en", "then [the Texas court] met [the Ohio court] .", "names"),
        ("en", "then [the health ministry] met [the education ministry] .", "modifiers"),
        ("en", "then [[Mary] 's mother] left .", "possessor"),
        ("en", "then [John Smith] left . so [Smith] did .", None),
        ("en", "then [the health ministry] met . so [the ministry] did .", None),
        ("prs", "[خانم مریم حیدری] با [آقای جاوید حیدری] آمد .", "given-names"),
        ("prs", "[ولایت تخار] از [ولایت لوگر] دور است .", "names"),
        ("prs", "[وزارت صحت عامه] به [وزارت معارف] نوشت .", "modifiers"),
        ("prs", "[زهرا] آمد و [مادر زهرا] رفت .", "possessor"),
        ("prs", "[ولایت تخار] سرد است و [تخار] کوه دارد .", "heads"),
    ],
)
def test_the_kind_of_conflict(language, text, expected):
    kinds = contrasts(marked(text, language).table).kind
    assert [Conflict(kind).label for kind in kinds] == [expected] * (expected is not None)


def test_a_given_name_and_a_family_name_of_one_full_name_do_not_conflict():
    table = marked("then [John Smith] left . so [John] did . so [Smith] did .", "en").table
    assert not len(contrasts(table).kind)


def test_a_pronoun_cannot_carry_a_mention_into_an_entity_that_it_conflicts_with():
    # Rows: Logar, Takhar, "it" (Takhar), Logar again, which leans towards the pronoun.
    anaphor, antecedent, chance = (
        np.array([2, 3, 3]),
        np.array([1, 0, 2]),
        np.array([0.9, 0.2, 0.7]),
    )
    assert cluster_sum(4, anaphor, antecedent, chance, 0.3).cluster.tolist() == [0, 1, 1, 1]
    barred = cluster_sum(4, anaphor, antecedent, chance, 0.3, apart={3: [1]})
    assert barred.cluster.tolist() == [0, 1, 1, 0]

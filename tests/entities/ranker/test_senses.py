import numpy as np

from lowcoref.entities.ranker.shortlist import _senses
from lowcoref.mentions.detector import evidence
from lowcoref.mentions.detector.boundaries import Spans
from tests.marked import marked

TEXT = "[کوریای شمالی] و [تهران] و [جاپان] و [زهرا] آمدند . [این کشورها] بزرگ اند ."


def test_a_description_has_the_sense_of_the_names_that_it_can_stand_for():
    table = marked(TEXT, "prs").table
    columns = _senses(table, np.arange(4), np.full(4, 4), cluster=np.array([0, 1, 2, 2, 4]))
    np.testing.assert_equal(columns["same_sense"], [1, 0, 1, np.nan])
    np.testing.assert_equal(columns["entity_same_sense"], [1, 0, 1, 1])
    np.testing.assert_equal(columns["nearer_of_same_sense"], [1, 1, 0, 0])


def test_the_detector_sees_that_a_name_is_pointed_at_later():
    table = marked(TEXT, "prs").table
    columns = evidence._senses(table.text, Spans(table.start, table.end))
    np.testing.assert_equal(columns["sense_pointed_at_after"], [10, np.nan, 6, np.nan, np.nan])
    np.testing.assert_equal(columns["sense_met_before"][[0, 1, 2, 4]], [np.nan, np.nan, 4, 5])

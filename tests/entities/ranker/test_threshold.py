from lowcoref.entities.ranker.threshold import best_threshold, expected_threshold


def test_a_dev_set_chooses_the_threshold_at_which_it_scores_best():
    assert best_threshold(lambda threshold: 80 - abs(threshold - 0.57)) == 0.57


def test_without_one_the_threshold_follows_the_level_of_the_score():
    assert [expected_threshold(lambda _, f1=f1: f1) for f1 in (0, 50, 85)] == [0.12, 0.24, 0.41]

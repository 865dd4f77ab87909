import random

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from lowcoref.metrics.assignment import Assignment, best_assignment


def dense_optimum(weights, size):
    table = np.zeros((size, size))
    for cell, weight in weights.items():
        table[cell] = weight
    return table[linear_sum_assignment(-table)].sum()


def random_cells(generator, size, cells, first=0):
    def place():
        return first + generator.randrange(size)

    return {(place(), place()): generator.choice([1, 2, generator.random()]) for _ in range(cells)}


def test_the_greedy_choice_is_given_up():
    assert best_assignment({(0, 0): 3, (0, 1): 2, (1, 0): 2}) == {0: 1, 1: 0}


def test_a_row_may_go_without():
    assert best_assignment({(0, 0): 1, (1, 0): 5, (1, 1): 1}) == {1: 0}


def test_the_pairing_stays_best_while_rows_change():
    generator = random.Random(0)
    for _ in range(100):
        weights = random_cells(generator, 8, generator.randrange(30))
        pairing = Assignment(weights)
        for _ in range(6):
            assert pairing.total == pytest.approx(dense_optimum(weights, 8))
            assert pairing.total == pytest.approx(sum(map(weights.get, pairing.pairs.items())))
            row = generator.randrange(8)
            new = {c: w for (_, c), w in random_cells(generator, 8, generator.randrange(4)).items()}
            weights = {cell: w for cell, w in weights.items() if cell[0] != row}
            weights |= {(row, column): weight for column, weight in new.items()}
            pairing.set_row(row, new)


def test_a_large_tangled_group_beside_small_ones():
    generator = random.Random(0)
    weights = random_cells(generator, 400, 12_000) | random_cells(generator, 200, 150, first=400)
    pairs = best_assignment(weights)
    assert len(set(pairs.values())) == len(pairs)
    assert sum(map(weights.get, pairs.items())) == pytest.approx(dense_optimum(weights, 600))

"""A decision tree drawn before and after pruning.

The root is on the left and every leaf has a line of its own, so that no labels collide. Each box
holds the condition that leads to it, the part of its training pairs that corefer, and their number.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import UsageError
from lowcoref.ml.c45.storage import LEAF, Tree
from lowcoref.ml.columns import Column
from lowcoref.ml.rules.classifiers import TreeClassifier
from lowcoref.report.figure import Picture, label, save_figure
from lowcoref.report.outline import node_title
from lowcoref.storage.files import PathLike

_PAGE_LINES, _PAGE_DEPTH, _MAX_LINES = 60, 5, 400
_LINE_INCHES, _LETTER_INCHES = 0.42, 0.068
_NO, _YES = np.array([0.96, 0.96, 0.96]), np.array([0.45, 0.70, 0.93])


class _Drawing:
    """The text and the place of each box of one tree, down to a depth."""

    def __init__(self, tree: Tree, columns: Sequence[Column], depth: int, notes: Mapping[int, str]):
        if (ends := _ends(tree, depth)) > _MAX_LINES:
            raise UsageError(
                f"at depth {depth} the tree has {ends} branches, and over {_MAX_LINES} cannot be"
                " read; lower the depth"
            )
        self.tree = tree
        levels = [level[(tree.weight[level] > 0) | (level == 0)] for level in tree.levels()]
        self.depth = {int(n): d for d, level in enumerate(levels[: depth + 1]) for n in level}
        self.line = self._lines()
        below = tree.sum_over_leaves(np.ones(len(tree.parent)))
        self.text: dict[int, str] = {}
        self.folded: set[int] = set()
        for node in self.depth:
            note = notes.get(node, "")
            if self.depth[node] == depth and tree.feature[node] != LEAF:
                note = f"{below[node]:.0f} leaves"
                self.folded.add(node)
            pairs = f"{tree.weight[node]:{'.2g' if tree.weight[node] < 10 else ',.0f'}}"
            counted = f"{tree.distribution[node, 1]:.1%} of {pairs}"
            self.text[node] = f"{node_title(tree, node, columns)}\n{counted}{note and ', '}{note}"
        longest = max(len(line) for text in self.text.values() for line in text.split("\n"))
        self.step = longest * _LETTER_INCHES + 0.4
        self.width = self.step * (max(self.depth.values()) + 1)
        self.height = _LINE_INCHES * (max(self.line.values()) + 1)

    def _lines(self) -> dict[int, float]:
        """A line for each end of the drawing, and a parent halfway between its outer children."""
        line: dict[int, float] = {}
        waiting = [0]
        while waiting:
            node = waiting.pop()
            if children := self._children(node):
                waiting += reversed(children)
            else:
                line[node] = len(line)
        for node in sorted(self.depth, reverse=True):
            if children := self._children(node):
                line[node] = (line[children[0]] + line[children[-1]]) / 2
        return line

    def _children(self, node: int) -> list[int]:
        return [child for child in self.tree.children(node) if child in self.depth]

    def draw(self, axes: Axes) -> None:
        for node, text in self.text.items():
            x, y = self._place(node)
            if node:
                from_x, from_y = self._place(int(self.tree.parent[node]))
                path = [from_x, x - 0.15, x - 0.15, x], [from_y, from_y, y, y]
                axes.plot(*path, color="0.55", linewidth=0.8)
            box = {
                "boxstyle": "round",
                "facecolor": _NO + (_YES - _NO) * self.tree.distribution[node, 1],
                "edgecolor": "0.3",
                "linewidth": 0.7,
                "linestyle": "--" if node in self.folded else "-",
            }
            axes.text(x, y, label(text), va="center", fontsize=8, bbox=box)

    def _place(self, node: int) -> Array:
        return np.array(
            [self.depth[node] * self.step + 0.1, (self.line[node] + 0.5) * _LINE_INCHES]
        )


def tree_figure(
    classifiers: Mapping[str, TreeClassifier], depth: int | None, path: PathLike | None = None
) -> Figure:
    """A row for each model, with the grown tree on the left and the pruned one on the right."""
    if depth is None:
        grown = [classifier.unpruned for classifier in classifiers.values()]
        fitting = (
            d for d in range(_PAGE_DEPTH, 1, -1) if max(_ends(t, d) for t in grown) <= _PAGE_LINES
        )
        depth = next(fitting, 1)
    if depth < 1:
        raise UsageError(f"the depth must be 1 or more, not {depth}")
    rows = {}
    for name, c in classifiers.items():
        numbers = {leaf: f"rule {rule.number}" for leaf, rule in c.leaf_rules.items()}
        before = _Drawing(c.unpruned, c.columns, depth, {})
        rows[name] = (before, _Drawing(c.tree, c.columns, depth, numbers))
    widths = [max(3.2, *(row[side].width for row in rows.values())) for side in (0, 1)]
    heights = [max(drawing.height for drawing in row) + 0.5 for row in rows.values()]
    figure = Picture(figsize=(sum(widths), sum(heights)))
    figure.subplots_adjust(0, 0, 1, 1, wspace=0, hspace=0)
    grid = figure.add_gridspec(len(rows), 2, width_ratios=widths, height_ratios=heights)
    for place, (name, row) in enumerate(rows.items()):
        for side, (when, drawing) in enumerate(zip(("Before", "After"), row, strict=True)):
            axes = figure.add_subplot(grid[place, side])
            drawing.draw(axes)
            axes.set(xlim=(0, widths[side]), ylim=(heights[place] - 0.45, -0.45))
            axes.set_axis_off()
            model = "" if name == "all" else f" ({name})"
            title = f"{when} pruning{model}: {drawing.tree.size:,} nodes"
            axes.text(0.05, -0.15, label(title), fontsize=10, fontweight="bold")
    if path is not None:
        save_figure(figure, path)
    return figure


def _ends(tree: Tree, depth: int) -> int:
    """How many lines a drawing of this depth has."""
    levels = list(tree.levels())[: depth + 1]
    above = sum(int(tree.leaves[level].sum()) for level in levels[:-1])
    return above + int(np.count_nonzero(tree.weight[levels[-1]]))

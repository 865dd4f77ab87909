"""What `compare`, `ablate`, `learning_curve` and `rerun` return."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from lowcoref.core.display import RENDERERS
from lowcoref.core.document import Corpus
from lowcoref.core.exceptions import choose
from lowcoref.experiments import exports
from lowcoref.experiments.design import Design
from lowcoref.experiments.printed_table import METRIC_LABELS, Layout, Printed, cells
from lowcoref.experiments.sources import relative_to
from lowcoref.metrics.events import EventScores
from lowcoref.metrics.scores import Scores
from lowcoref.storage.files import PathLike
from lowcoref.storage.inputs import Kind
from lowcoref.storage.output import atomic_file, refuse_overwrite

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """The outcome of an experiment. It prints as a table, and shows as one in a notebook.

    Attributes
    ----------
    table : DataFrame
        A row for each system: its settings and ``status``; each metric's F1 with the ends of its
        95% interval, as in ``conll``, ``conll_low`` and ``conll_high``; the ``difference`` from
        the baseline with its ends, ``p`` and ``p_holm``; the means over the folds of
        ``train_seconds``, ``tree_size`` and the training ``documents``, ``tokens`` and ``links``;
        and any ``error``.
    runs : DataFrame
        A row for each system and fold.
    scores : dict
        Each system's pooled scores, with precision and recall, as `lowcoref.score` gives them.
    record : dict
        The data's hash, the settings, the seed and the versions, for `lowcoref.rerun`.
    folds : list
        Each fold's ``(train, test)`` documents, on which to try anything else.
    forecast : DataFrame or None
        For a learning curve, a row for each system: the ``gain`` that doubling the training data is
        likely to bring, and the ``low`` and ``high`` ends of its interval.
    """

    table: pd.DataFrame
    runs: pd.DataFrame
    scores: Mapping[str, Scores | EventScores]
    record: dict[str, Any]
    folds: Sequence[tuple[Corpus, Corpus]]
    forecast: pd.DataFrame | None
    _design: Design
    _notes: list[str]
    _inputs: tuple[Path, ...]

    def to_frame(self) -> pd.DataFrame:
        """A copy of ``table``."""
        return self.table.copy()

    def to_csv(self, path: PathLike | None = None) -> str:
        """Every column of ``table``, not rounded. It is also written to ``path``, if given."""
        # Without the byte-order mark, Excel takes the file for a legacy encoding.
        return self._written(exports.csv_text(self.table), path, "utf-8-sig")

    def to_markdown(self, path: PathLike | None = None, **layout: Any) -> str:
        """The printed table and its notes, with `to_latex`'s columns, digits and intervals."""
        return self._written(exports.markdown_text(self._printed(Layout(**layout))), path)

    def to_latex(
        self,
        path: PathLike | None = None,
        *,
        columns: str | Sequence[str] | None = None,
        digits: int = 1,
        intervals: bool = True,
        caption: str | None = None,
        label: str | None = None,
    ) -> str:
        """The printed table in LaTeX. It is also written to ``path``, if given.

        Parameters
        ----------
        columns : list of str, optional
            In order: metrics, such as ``conll``, ``muc``, ``muc_precision`` and ``muc_recall``, and
            ``difference``, ``p``, ``p_holm``, ``train_seconds``, ``tree_size``, ``documents``,
            ``tokens`` and ``links``.
        digits : int
            The decimal places of scores and differences.
        intervals : bool
        caption, label : str, optional
            Either puts the ``tabular`` in a ``table``. The caption is plain text, and is escaped.
        """
        printed = self._printed(Layout(columns, digits, intervals, caption, label))
        return self._written(exports.latex_text(printed, caption, label), path)

    def plot(self, path: PathLike | None = None) -> Figure:
        """Scores, differences or curves, with their intervals. ``path`` is a PNG, SVG or PDF."""
        if path is not None:
            refuse_overwrite(path, self._inputs)
        metric = self.record["metric"]
        draw = RENDERERS["result_figure"]
        figure: Figure = draw(self.record["kind"], self.table, metric, METRIC_LABELS[metric], path)
        return figure

    def save(self, path: PathLike, **layout: Any) -> None:
        """Write the record (``.json``), the table (``.csv``, ``.md``, ``.tex``) or the figure.

        Markdown and LaTeX take the options of `to_latex`.
        """
        write = writer_for(path)
        write(self, path, **layout if write in (Result.to_markdown, Result.to_latex) else {})

    def _printed(self, layout: Layout) -> Printed:
        headings = layout.headings(self._design, sizes=self.record["kind"] == "curve")
        return Printed(cells(self.table, self.scores, headings, layout), self._notes)

    def _to_json(self, path: PathLike) -> None:
        record = relative_to(self.record, Path(path).parent)
        self._written(json.dumps(record, ensure_ascii=False, indent=1) + "\n", path)

    def _written(self, text: str, path: PathLike | None, encoding: str = "utf-8") -> str:
        if path is not None:
            refuse_overwrite(path, self._inputs)
            with atomic_file(path, Kind.RECORD) as temporary:
                temporary.write_bytes(text.encode(encoding, "backslashreplace"))
        return text

    def __repr__(self) -> str:
        return exports.plain_text(self._printed(Layout()), width=100)

    def _repr_html_(self) -> str:
        return exports.html_text(self._printed(Layout()))


def writer_for(path: PathLike) -> Callable[..., object]:
    writers: dict[str, Callable[..., object]] = {
        ".json": Result._to_json,
        ".csv": Result.to_csv,
        ".md": Result.to_markdown,
        ".tex": Result.to_latex,
        **dict.fromkeys([".png", ".svg", ".pdf"], Result.plot),
    }
    return choose(writers, Path(path).suffix.lower(), "extension")

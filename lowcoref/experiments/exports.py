"""A table as CSV, Markdown, LaTeX, HTML or plain text. In each, a user's text stays text."""

from __future__ import annotations

import html
import re

import pandas as pd

from lowcoref.core.printable import one_line, padded
from lowcoref.experiments.printed_table import Printed
from lowcoref.storage.tables import spreadsheet_cell

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$#!]")
_LATEX = {
    **{sign: "\\" + sign for sign in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
}


def csv_text(table: pd.DataFrame) -> str:
    frame = table.reset_index()
    for column in frame.select_dtypes(exclude="number"):
        frame[column] = frame[column].map(spreadsheet_cell, na_action="ignore")
    return str(frame.to_csv(index=False, lineterminator="\n"))


def markdown_text(printed: Printed) -> str:
    header, *rows = ([_markdown(name), *figures] for name, *figures in printed.rows)
    rule = [":--", *["--:"] * (len(header) - 1)]
    lines = [f"| {' | '.join(row)} |" for row in (header, rule, *rows)]
    return "\n".join([*lines, "", *map(_markdown, printed.notes), ""])


def latex_text(printed: Printed, caption: str | None, label: str | None) -> str:
    """A ``tabular`` that needs no package, in a ``table`` if it has a caption or a label."""
    header, *rows = (
        # After \\, LaTeX would take an opening bracket or a star for an option.
        " & ".join([f"{{{_latex(name)}}}", *map(_latex_figure, figures)]) + r" \\"
        for name, *figures in printed.rows
    )
    columns = "l" + "r" * (len(printed.rows[0]) - 1)
    lines = [rf"\begin{{tabular}}{{{columns}}}", r"\hline", header, r"\hline", *rows, r"\hline"]
    lines.append(r"\end{tabular}")
    if caption is not None or label is not None:
        named = [rf"\caption{{{_latex(caption or '')}}}", *[rf"\label{{{label}}}"] * bool(label)]
        lines = [r"\begin{table}", r"\centering", *lines, *named, r"\end{table}"]
    notes = (f"% {one_line(note)}" for note in printed.notes)
    return "\n".join([*notes, *lines, ""])


def html_text(printed: Printed) -> str:
    def line(tag: str, row: list[str]) -> str:
        name, *figures = (f"<bdi>{_html(cell)}</bdi>" for cell in row)
        rest = "".join(f'<{tag} style="white-space:nowrap">{cell}</{tag}>' for cell in figures)
        return f'<tr><th style="text-align:left;white-space:nowrap">{name}</th>{rest}</tr>'

    header, *rows = printed.rows
    body = "".join(line("td", row) for row in rows)
    notes = "<br>".join(map(_html, printed.notes))
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="overflow-x:auto"><table>'
        f"<thead>{line('th', header)}</thead><tbody>{body}</tbody></table><p>{notes}</p></div>"
    )


def plain_text(printed: Printed, width: int | None = None) -> str:
    """Aligned columns. Those that ``width`` has no room for follow in a further block."""
    first, *others = zip(*(map(one_line, row) for row in printed.rows), strict=True)
    names = padded(first, right=False)
    blocks = [names]
    for column in (padded(column, right=True) for column in others):
        if width and blocks[-1] != names and len(f"{blocks[-1][0]}  {column[0]}") > width:
            blocks.append(names)
        blocks[-1] = [f"{line}  {cell}" for line, cell in zip(blocks[-1], column, strict=True)]
    parts = [*blocks, map(one_line, printed.notes)]
    return "\n\n".join("\n".join(line.rstrip() for line in part) for part in parts)


def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text))


def _html(text: str) -> str:
    return html.escape(one_line(text))


def _latex(text: str) -> str:
    return "".join(_LATEX.get(sign, sign) for sign in one_line(text))


def _latex_figure(cell: str) -> str:
    """An interval stands under its score."""
    value, _, interval = re.sub(r"-(?=\d)", "$-$", cell).partition(" [")
    return rf"\shortstack[r]{{{value}\\{{\scriptsize [{interval}}}}}" if interval else value

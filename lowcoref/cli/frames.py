"""A DataFrame on standard output."""

from typing import Any

from lowcoref.cli.printing import print_json, print_table


def records(frame: Any) -> Any:
    """The rows as dictionaries of JSON values, with None for what is missing."""
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def print_frame(frame: Any, json: bool = False) -> None:
    if json:
        print_json(records(frame))
    else:
        print_table(list(frame.columns), (list(row.values()) for row in records(frame)))

"""The Jinja environment. It escapes every value that is not already `Markup`."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from lowcoref.report.markup import COLOURS


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(colours=COLOURS, **values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("lowcoref.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment

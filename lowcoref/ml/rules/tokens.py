"""One line of a rule file, as words and signs, whichever keyboard or editor typed them."""

from __future__ import annotations

import json
import re
from typing import NoReturn

from lowcoref.core.exceptions import LowcorefError
from lowcoref.storage.files import PathLike

_SIGNS = {
    **dict.fromkeys(["->", "-->", "=>", "–>", "—>", "→", "⇒"], "->"),
    **dict.fromkeys(["<=", "≤"], "<="),
    **dict.fromkeys([">=", "≥"], ">="),
    **dict.fromkeys(["!=", "<>", "≠"], "!="),
    **dict.fromkeys(["=", "=="], "="),
    **dict.fromkeys([",", "،", ";", "&", "&&"], ","),
    **dict.fromkeys(["%", "٪"], "%"),
    **{sign: sign for sign in "<>|:()[]"},
}
_SIGN = "|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True)))
_TOKEN = re.compile(rf'#.*|"(?:[^"\\]|\\.)*"|{_SIGN}|\d+,\d+(?=\s*[%٪])|(?:(?!{_SIGN})[^\s#])+')
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
_NUMBER_MARKS = str.maketrans("٫,−", "..-")
# Editors put these around Latin text in a right-to-left page, and they show nothing.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]")
_LARGEST = 3.4e38


class Tokens:
    def __init__(self, text: str, source: PathLike, line: int) -> None:
        self.source, self.line, self.place = source, line, 0
        found = _TOKEN.findall(_INVISIBLE.sub("", text))
        self.tokens = [_SIGNS.get(token, token) for token in found if not token.startswith("#")]

    def peek(self, ahead: int = 0) -> str:
        """A coming token in lower case, or "" past the end of the line."""
        place = self.place + ahead
        return self.tokens[place].lower() if place < len(self.tokens) else ""

    def take(self, *wanted: str) -> str:
        """Consume the next token if it is one of these."""
        token = self.peek()
        if token not in wanted:
            return ""
        self.place += 1
        return token

    def expect(self, *wanted: str) -> str:
        return self.take(*wanted) or self.expected(" or ".join(map(repr, wanted)))

    def word(self, what: str) -> str:
        """The next word as it was typed, without its quotes."""
        if not self.peek() or self.peek() in _SIGNS:
            self.expected(what)
        token = self.tokens[self.place]
        try:
            word: str = json.loads(token) if token.startswith('"') else token
        except ValueError:
            self.fail(f"{token} is not a well-formed quoted value")
        self.place += 1
        return word

    def at_number(self) -> bool:
        return bool(_NUMBER.fullmatch(self.peek().translate(_NUMBER_MARKS)))

    def number(self, what: str) -> float:
        value = float(self.peek().translate(_NUMBER_MARKS)) if self.at_number() else None
        if value is None or abs(value) > _LARGEST:
            self.expected(what)
        self.place += 1
        return value

    def fraction(self) -> float:
        """A percentage, such as ``95.7%``."""
        value = self.number("a percentage")
        self.expect("%")
        if not 0 <= value <= 100:
            self.fail(f"{value:g}% is not between 0% and 100%")
        return round(value / 100, 14)

    def end(self) -> None:
        if self.peek():
            self.expected("the end of the line (a comment starts with #)")

    def expected(self, what: str) -> NoReturn:
        found = repr(self.tokens[self.place][:40]) if self.peek() else "the end of the line"
        self.fail(f"expected {what}, but found {found}")

    def fail(self, message: str) -> NoReturn:
        raise LowcorefError(message, self.source, self.line) from None


def loosely(word: str) -> str:
    """A name or a value without regard to letter case, or to the script of its digits."""
    return "".join(str(int(c)) if c.isdecimal() else c for c in word.casefold())

"""How the program says no."""

from typing import NamedTuple

from squadwar.words import Message

KeyPath = tuple[str | int, ...]
MOST_PROBLEMS = 100
"""So many are told of one file. No time is spent on finding the fix for any more."""


class Problem(NamedTuple):
    """One thing wrong with a file's contents. `path` leads to the value, so that its line can be found."""

    path: KeyPath
    message: str
    rule: str = ""

    @classmethod
    def of(cls, path: KeyPath, code: str, rule: str = "", /, **facts: object) -> "Problem":
        return cls(path, Message(code, **facts), rule)

    @property
    def code(self) -> str | None:
        """None where a program gave plain text."""
        return getattr(self.message, "code", None)

    @property
    def with_rule(self) -> str:
        return Message("common.with_rule", problem=self.message, rule=self.rule) if self.rule else self.message

    def __str__(self) -> str:
        return str(self.with_rule)


class Refusal(Exception):
    """Input that cannot be accepted. Each message names the cause and the fix."""

    def __init__(self, *messages: str) -> None:
        super().__init__(*messages)
        self.messages = messages

    @classmethod
    def of(cls, code: str, /, **facts: object) -> "Refusal":
        return cls(Message(code, **facts))

    def __str__(self) -> str:
        return "\n".join(self.messages)

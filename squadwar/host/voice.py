"""The program looks at the same things every few seconds, and speaks only when they change."""

from __future__ import annotations

from collections.abc import Callable

from squadwar.model.host_link import Answer
from squadwar.words import Message


class Voice:
    def __init__(self, say: Callable[[str], None]) -> None:
        self.say = say
        self._last: dict[str, tuple[str, ...]] = {}

    def once(self, topic: str, *lines: str) -> None:
        """Unless that was the last thing said on this topic."""
        if self._last.get(topic) != lines:
            self._last[topic] = lines
            for line in lines:
                self.say(line)

    def drop(self, topic: str) -> bool:
        """Return whether anything had been said on it."""
        return bool(self._last.pop(topic, None))

    def pass_on(self, answer: Answer) -> None:
        for line in answer.lines:
            self.say(line)
        for warning in answer.warnings:
            self.say(Message("common.warning", warning=warning))

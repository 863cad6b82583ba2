"""The one error that this package raises for bad input."""

from os import PathLike

from squadwar.words import Message, located


class Il2Error(Exception):
    """A file or value that cannot be used. `message` says what is wrong and how to fix it."""

    def __init__(self, message: str, file: str | PathLike[str] | None = None, line: int | None = None) -> None:
        super().__init__(message, file, line)
        self.message = message
        self.file = None if file is None else str(file)
        self.line = line

    @classmethod
    def of(
        cls, code: str, file: str | PathLike[str] | None = None, line: int | None = None, /, **facts: object
    ) -> "Il2Error":
        return cls(Message(code, **facts), file, line)

    @property
    def messages(self) -> tuple[str]:
        """The message with its file and line, as a refusal has it."""
        if self.file is not None:
            return (located(self.message, self.file, self.line),)
        return (self.message if self.line is None else Message("common.on_line", line=self.line, problem=self.message),)

    def __str__(self) -> str:
        return str(self.messages[0])


def quoted(text: str, most: int = 60) -> str:
    """A piece of someone's file, fit for a message: short, and with control characters spelled out."""
    return repr(text if len(text) <= most else text[:most] + "...")

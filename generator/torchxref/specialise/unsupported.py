"""Why a piece of a model cannot be written as plain PyTorch."""

REFUSAL = "this port holds only where "
"""How the written code begins its message for a use that it was not written for."""


class Unsupported(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.place = ""
        """The file and line of the library's source. The innermost statement sets it."""

    def __str__(self) -> str:
        return f"{self.reason} ({self.place})" if self.place else self.reason


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, Unsupported) else f"{type(error).__name__}: {error}"

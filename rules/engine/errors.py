"""The two ways in which the rules say no."""

Place = tuple[str | int, ...]


def place_text(place: Place) -> str:
    """`("ledger", 2, "amount")` reads `ledger[3].amount`: people count from one."""
    return "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key[:60]}" for key in place).removeprefix(".")


class Refusal(Exception):
    """Something that can't be done, with the reason."""


class BadData(Exception):
    """Data that does not have the shape which its place asks for."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place_text(place)}: {cause}" if place else cause)
        self.cause = cause

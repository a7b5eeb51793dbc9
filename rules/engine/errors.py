"""The two ways in which the rules say no."""

Location = tuple[str | int, ...]


def location_text(location: Location) -> str:
    """`("ledger", 2, "amount")` reads `ledger[3].amount`: people count from one."""
    return "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key[:60]}" for key in location).removeprefix(".")


class Refusal(Exception):
    """Something that can't be done, with the reason."""


class BadData(Exception):
    """Data that does not have the shape which its place asks for."""

    def __init__(self, location: Location, cause: str) -> None:
        super().__init__(f"{location_text(location)}: {cause}" if location else cause)
        self.cause = cause

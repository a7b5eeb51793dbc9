"""The two ways in which the rules say no."""

Location = tuple[str | int, ...]


def location_text(location: Location) -> str:
    """Writes `("ledger", 2, "amount")` as `ledger[3].amount`, since people count from one."""
    return "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key[:60]}" for key in location).removeprefix(".")


class Refusal(Exception):
    """Something that can't be done, with the reason."""


class BadData(Exception):
    """Data that does not have the shape which its location asks for."""

    def __init__(self, location: Location, cause: str) -> None:
        super().__init__(f"{location_text(location)}: {cause}" if location else cause)
        self.cause = cause

"""The acts that the GM can take back, whoever made them."""

from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from saves.table.changes import taken_back
from saves.table.records import Delivery, LoggedAct, TableRecord

_MOST_TAKEN_BACK = 5000


class UndoableActs:
    def __init__(self) -> None:
        self._acts: deque[LoggedAct] = deque(maxlen=_MOST_TAKEN_BACK)

    def clear(self) -> None:
        self._acts.clear()

    def take_in(self, logged: LoggedAct) -> None:
        if logged.is_final:
            self._acts.clear()
        while self._acts and self._acts[-1].id in logged.takes_back:
            self._acts.pop()
        if (logged.before or logged.chain) and not logged.is_a_players_own:
            self._acts.append(logged)

    def last(self) -> list[LoggedAct]:
        """The last act, and if it is an answer, those that led up to it without a break. The newest comes first."""
        acts: list[LoggedAct] = []
        for each in reversed(self._acts):
            if acts and not (acts[-1].is_an_answer and acts[-1].chain == each.chain):
                break
            acts.append(each)
        return acts


def without_acts(record: TableRecord, acts: Iterable[LoggedAct]) -> TableRecord:
    for before in (each.before for each in acts if each.before):
        removals = (Delivery(seat, removed=ids) for seat, ids in before.entry_ids.items())
        deliveries = (*record.deliveries, *removals, *before.rows)
        record = replace(record, fight=taken_back(record.fight, before), deliveries=deliveries)
        if before.is_secret is not None:
            record = replace(record, is_secret=before.is_secret)
    return record

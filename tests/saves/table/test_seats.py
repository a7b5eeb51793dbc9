"""Which table a character sits at."""

from saves.table.seats import GmTableFolder, seat_of


def test_a_character_keeps_its_seat_until_another_table_seats_it(folder, pip_file):
    ours, theirs = (GmTableFolder(folder / ".tables" / name) for name in ("ours", "theirs"))
    first = ours.seat(pip_file)
    assert ours.seat(pip_file).id == first.id
    moved = theirs.seat(pip_file)
    found = seat_of(pip_file)
    assert (found.gm_table.path, found.id) == (theirs.path, moved.id)

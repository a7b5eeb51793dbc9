"""The ledger step."""

import datetime

from tests.support.characters import character
from tests.support.player import on
from tests.support.samples import pip
from tests.support.screen_parts import entry_fields, note_lines, notes, selected_row, step_bar
from tests.support.stage import box_words

DAY, EVENING = datetime.date(2020, 1, 2), datetime.time(20, 15, 30)
AWARD = {"kind": "legend", "amount": 500, "note": "the kaer", "date": DAY, "time": EVENING, "by": "Ann"}


def silver(amount):
    return {"kind": "silver", "amount": amount}


def test_each_entry_shows_its_amount_its_cost_and_who_made_it(pip_on):
    ledger = [
        AWARD,
        silver(2000) | {"date": DAY},
        {"kind": "hit", "amount": 12, "wound": True, "by": "Bo"},
        {"kind": "hit", "amount": 1},
        {"kind": "item", "what": "dagger", "amount": 5, "silver": -1050},
        {"kind": "item", "what": "knife", "amount": 1, "silver": 0},
        {"kind": "talent", "what": "tracking"},
    ]
    player, rows = pip_on("ledger", size=(119, 24), ledger=ledger), []
    for _ in ledger:
        rows.append((selected_row(player), " ".join(note_lines(player)[1:]).strip()))
        player.press("down")
    assert rows == [
        ("7. Talent rank: Tracking 100", "cost 100"),
        ("6. Item: Knife 1", "Amount 1"),
        ("5. Item: Dagger 5 1,050 sp", "Amount 5, cost 1,050 sp"),
        ("4. Damage taken 1", "Amount 1"),
        ("3. Damage taken, Wound 12", "Amount 12 Entered by Bo."),
        ("2. Silver 2,000 sp 2020-01-02", "Amount 2,000 sp Entered 2020-01-02."),
        ("1. Legend Points awarded 500 2020-01-02", "Amount 500 the kaer Entered 2020-01-02 at 20:15 by Ann."),
    ]
    assert "Entered 2020-01-02 at 20:15 by Ann." in box_words(player.press("e"))
    assert selected_row(player.press("escape", "shift+tab", "tab")).startswith("7.")


def test_a_faulty_entry_is_marked_and_its_fault_said_once(pip_on):
    player = pip_on("ledger", ledger=[silver(5), silver(-200)], talents={"tracking": 4})
    assert selected_row(player) == "✗ 2. Silver -200 sp"
    assert notes(player).count("with 125 sp in the purse") == 1 and notes(player).startswith("2. Silver Entry 2")
    assert selected_row(player.press("down")) == "1. Silver 5 sp" and "✗ Entry 2" in notes(player)
    assert "✗Ledger" in step_bar(player.press("shift+tab"))


def test_an_entrys_amount_note_and_date_are_mended(pip_on):
    player = pip_on("ledger", ledger=[silver(5), AWARD], player="Cy").press("space")
    assert "Mend entry 2: Legend Points awarded" in player.screen
    assert entry_fields(player.press("7", "ctrl+s"), "amount", "note", "date", "by")[1] == (7, "the kaer", DAY, "Cy")
    player.press("space", "down", "x", "down").paste("2021-03-04").press("enter")
    assert entry_fields(player, "amount", "note", "date")[1] == (7, "x", datetime.date(2021, 3, 4))
    assert entry_fields(player.press("space", "down", "down", "ctrl+u", "enter"), "amount", "date") == [
        (5, None),
        (7, None),
    ]
    assert player.log == []


def test_after_a_removal_the_next_older_entry_is_selected(pip_on):
    player = pip_on("ledger", ledger=[silver(1), silver(2) | {"note": "older"}, silver(3), silver(4)]).press(
        "down", "d"
    )
    assert entry_fields(player, "amount") == [(1,), (2,), (4,)] and selected_row(player).startswith("2. Silver 2")
    assert notes(player).startswith("Removed Silver. 2. Silver Amount 2 sp older") and player.log == ["Removed Silver."]
    assert selected_row(player.press("down", "d")).startswith("1. Silver 2")
    assert notes(player.press("d", "d", "d")).startswith("Nothing has happened yet.")


def test_an_entry_is_mended_in_the_other_games_too(play):
    player = play(on(character(game="edd2", ledger=[{"kind": "hit", "amount": 2}]), "ledger"))
    assert entry_fields(player.press("space", "3", "ctrl+s"), "kind", "amount") == [("hit", 3)]


def test_the_ledger_names_what_was_bought_and_its_cost(pip_on):
    ledger = [{"kind": "legend", "amount": 500}, *[{"kind": "talent", "what": "claw-shape"}] * 2]
    words = pip_on("ledger", size=(100, 24), ledger=ledger).words
    assert "3. Talent rank: Claw Shape 200" in words and "2. Talent rank: Claw Shape 100" in words


def test_undo_on_the_ledger_takes_back_the_selected_entry(pip_on):
    player = pip_on("play").press("t", "tab", "tab", "tab", "z")
    assert "does nothing here" in player.words
    assert player.press("ctrl+z").character == pip() and player.step == "play"

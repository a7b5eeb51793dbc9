"""Waivers and adjustments."""

from tests.support.characters import PIP, character, rules_of
from tests.support.player import on_file
from tests.support.stage import box, topic


def test_what_cannot_be_waived_adjusted_explained_or_removed_says_so(pip_on):
    player = pip_on("review")
    for key, refusal in (
        ("a", "Select a number to adjust it."),
        ("e", "There is no number here to explain yet."),
        ("d", "There is no waiver, adjustment or row of your own to remove."),
    ):
        assert refusal in player.press(key).words and topic(player) == ""
    assert "Select a problem to waive it." in player.select("Dexterity").press("w").words


def test_the_line_that_stands_for_more_problems_cannot_be_waived(pip_on):
    player = pip_on("review", skills={"knowledge": {f"Lore {number}": 9 for number in range(25)}})
    assert "more;" in player.press(*["down"] * 20).selected
    assert "Select a problem to waive it." in player.press("w").words


def test_a_waiver_names_its_problem_and_needs_a_reason(pip_on):
    player = pip_on("review", talents={"tracking": 4}).press("w")
    assert box(player)[0].startswith("Tracking can't start above rank 3.")
    assert "Reason: fill this in" in box(player.press("enter"))


def test_an_adjustment_asks_which_number_and_is_neither_zero_nor_huge(pip_on):
    player = pip_on("review").select("Dexterity").press("a")
    assert box(player) == ["1  Dexterity       11", "2  Dexterity step  5"]
    assert topic(player.press("2")) == "Adjust Dexterity step" and "a whole number, -9,999 to 9,999" in box(player)
    assert "Add: can't be 0" in box(player.press("0", "ctrl+s"))
    player.press("ctrl+u").type("-2").press("down", "x", "enter")
    assert player.data["adjustments"] == [{"to": "dexterity_step", "amount": -2, "reason": "x"}]


def test_each_row_of_the_removal_menu_removes_what_it_names(pip_on):
    adjustments = [{"to": "physical_defense", "amount": 2, "reason": "blessed"}]
    player = pip_on("review", talents={"tracking": 4}, adjustments=adjustments, own={"items": {"Pebble": {"price": 1}}})
    waiver, adjustment, row = box(player.press("w").type("born").press("enter", "d"))[:3]
    assert "Waived    Tracking" in waiver and "blessed" in adjustment and row.split() == ["3", "Own", "item", "Pebble"]
    for key, gone in (("1", "waivers"), ("2", "adjustments"), ("3", "own")):
        assert {"waivers", "adjustments", "own"} - set(player.press(key).data) == {gone}
        player.press("ctrl+z", "d")


def test_a_waiver_and_an_adjustment_are_made_and_removed_on_review(pip_on):
    player = pip_on("review", talents={"tracking": 4}).press("w").type("born to it").press("enter")
    assert player.file.sheet.status == "unfinished" and list(player.data["waivers"].values()) == ["born to it"]
    player.select("Physical Defense").press("a", "1", "down").type("blessed").press("enter")
    assert player.value("physical_defense") == 10 and "Reason: blessed" in player.press("end").words
    assert player.press("d", "1").file.sheet.status == "illegal"


def test_a_waiver_of_a_typed_entry_stays_with_it_when_a_line_is_typed_above(play, folder):
    (path := folder / "pip.toml").write_text('ledger = [\n  { kind = "silver", amount = -900 },\n]\n' + PIP)
    play(on_file(path, "review")).select("Entry 1").press("w").type("a loan").press("enter", "ctrl+s")
    path.write_text(path.read_text().replace("ledger = [", 'ledger = [{ kind = "silver", amount = -5000 },'))
    assert rules_of(character(path.read_text())) == {"ledger:1+:silver"}

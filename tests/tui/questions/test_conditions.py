"""The menu of conditions, and conditions of one's own."""

from tests.support.stage import box, box_words


def own_condition(name):
    return {"kind": "condition", "what": name, "effects": {"physical_defense": -1}}


def test_a_condition_keeps_its_key_and_says_what_it_does(pip_on):
    player = pip_on("play", size=(80, 30)).press("o")
    for keys, about in (
        (["down"] * 2, "Attack -3. You hit the spot that you name."),
        (["down"] * 4, "Your damage can't kill."),
        (["end", "up", "up", "up"], "Physical Defense +4, Spell Defense +4. Source: another edition."),
    ):
        assert box(player.press(*keys))[-2] == about
    assert box(player)[2].split() == ["3", "Called", "shot", "Attack", "-3"]
    assert box(player.press("3", "o"))[2].split() == ["3", "✓", "Called", "shot", "ends", "it"]
    assert not player.press("3").file.sheet.conditions


def test_the_last_five_conditions_of_ones_own_are_offered_again(pip_on):
    past = [*map(own_condition, "ABCDEF"), {"kind": "condition", "what": "Harried"}]
    ended = [{"kind": "condition-ended", "what": entry["what"]} for entry in past]
    ledger = [*past, *ended, own_condition("G"), {"kind": "condition", "what": "H"}]
    player = pip_on("play", size=(80, 40), ledger=ledger).press("o")
    assert "✓ G ends it j ✓ H ends it k B again l C again m D again n E again o F again p A spell" in box_words(player)
    assert box(player.press("end", *["up"] * 7))[-2] == "" and "✓ H" in player.selected
    assert [each.label for each in player.press("l").file.sheet.conditions] == ["G", "H", "C"]


def test_a_condition_of_ones_own_needs_only_a_name(pip_on):
    player = pip_on("play").press("o", "end", "enter", "W", "down", "down")
    assert "left blank, it holds until you end it" in box_words(player)
    assert "Rounds: must be from 1 to 9,999" in box(player.press("0", "enter"))
    [condition] = player.press("backspace", "enter").file.sheet.conditions
    assert (condition.label, condition.rounds, condition.effects) == ("W", 0, ())


def test_the_condition_used_last_is_offered_again(pip_on):
    ledger = []
    for name in "ABCDEFA":
        ledger += [{"kind": "condition", "what": name}, {"kind": "condition-ended", "what": name}]
    assert "A again" in box_words(pip_on("play", size=(80, 40), ledger=ledger).press("o"))

"""Digits that are typed or pasted on a list."""

from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
    character,
)
from tests.support.player import on
from tests.support.samples import pip
from tests.support.screen_parts import notes, selected_row, title_bar


def test_a_first_digit_that_is_too_low_waits_for_the_second(pip_on):
    player = pip_on("attributes").press("1")
    assert notes(player).startswith("1… ") and player.character == pip()
    assert "◂12▸" in player.press("2").selected and "…" not in notes(player)


def test_a_refused_number_is_forgotten_and_so_is_its_first_digit(pip_on):
    player = pip_on("attributes").press("3")
    assert "◂3▸" in player.selected
    assert notes(player.press("0")).startswith("30: Dexterity can be at most 18 when it is bought. Dexterity")
    assert "◂10▸" in player.selected and title_bar(player).endswith("new")
    assert "▲│" not in player.resize(140, 40).screen
    assert "◂9▸" in player.press("9").selected
    assert player.press("ctrl+z").character == pip() and "nothing to undo" in notes(player.press("ctrl+z"))


def test_any_other_key_ends_a_number_and_each_number_is_a_change_of_its_own(pip_on):
    player = pip_on("attributes").press("5", "up", "7", "up").type("1214")
    assert [selected_row(player.press("ctrl+z")).split()[1] for _ in range(4)] == ["◂12▸", "◂7▸", "◂5▸", "◂10▸"]


def test_a_number_goes_on_for_as_long_as_it_can_be_one(play):
    player = play(on(character(game="fullplate"), "book")).type("1234")
    assert player.value("hit_points") == 1234 and player.press("5").value("hit_points") == 5


def test_a_number_is_pasted_and_other_text_is_searched_for(pip_on):
    player = pip_on("attributes").paste(" 14\n")
    assert "◂14▸" in player.selected
    for text in ("ten", "١٢"):
        assert f"Find {text}_" in player.paste(text).words and "◂14▸" in player.press("escape").selected
    assert notes(player.paste("123456789")).startswith("123456: ")


def test_a_list_without_numbers_takes_no_digit(pip_on):
    player = pip_on("race")
    assert "5 does nothing here" in notes(player.press("5")) and "Find 5_" in player.paste("5").words


def test_an_empty_list_says_why_it_takes_nothing(play):
    player = play(on(character(game="earthdawn"), "talents"))
    for key in ("1", "right", "space"):
        assert notes(player.press(key)).startswith("Choose a discipline first: it decides your talents.")


def test_a_difficulty_has_two_digits_at_the_most(pip_on):
    player = pip_on("play")
    for keys, shown in ((["9", "9"], 99), (["1"], 1), (["0"], 10), (["0", "7"], 7), (["up", "3"], 3)):
        assert f"Difficulty {shown} ─" in player.press(*keys).screen
    assert "Difficulty 99 ─" in player.paste("1" * 5000).screen
    assert "Difficulty: type a number" in player.press("0").screen
    for text in ("x", "٣"):
        assert f"Find {text}_" in player.paste(text).words
        assert "Difficulty: type a number" in player.press("escape").screen


def test_exceptional_strength_is_typed_with_a_slash(play):
    player = play(on(character(game="fullplate", attributes={"method": "manual"}), "attributes"))
    assert notes(player.type("18/")).startswith("18/… ") and notes(player.press("5")).startswith("18/5… ")
    assert "◂18/50▸" in player.press("0").selected
    assert notes(player.press("0")).startswith("18/500: ") and "◂10▸" in player.selected


def test_a_typed_roll_says_what_it_was_swapped_with(pip_on):
    scores = dict(zip(EARTHDAWN_ATTRIBUTES, (14, 12, 15, 5, 9, 17), strict=True))
    player = pip_on("attributes", race="human", attributes={"method": "roll", "rolls": [*scores.values()], **scores})
    assert notes(player.press("9")).startswith("Swapped with Willpower, which is now 14.")


def test_a_second_typed_number_starts_afresh(pip_on):
    player = pip_on("attributes")
    assert player.type("1214").value("dexterity") == 15
    assert player.type("25").value("dexterity") == 15 and "25: " in player.screen


def test_a_refused_number_leaves_what_can_be_redone(pip_on):
    player = pip_on("attributes").press("left", "ctrl+z", "2", "5", "ctrl+y")
    assert player.value("dexterity") == 10


def test_typing_the_number_that_is_there_is_nothing_to_undo(play):
    player = play(on(character(game="fullplate", figures={"hit_points": 12}), "book")).press("1", "2", "ctrl+z")
    assert "nothing to undo" in player.words

"""Each key of docs/using.md, by what it leaves selected, in the character or in the file.

Nothing here looks inside a screen, so that the tests hold for any layout.
"""

import re
import tomllib

import pytest

from tests.support.characters import (
    CLASSIC_ATTRIBUTES,
    EARTHDAWN_ATTRIBUTES,
    PARLAINTH,
    PIP,
    character,
    rules_of,
)
from tests.support.libraries import files_in, in_file
from tests.support.player import on, on_file
from tests.support.samples import pip

LEGEND = {"kind": "legend", "amount": 1000}
NO_KARMA = {"kind": "karma-spent", "amount": 15}
MAGE = {"game": "edd2", "race": "elf", "level": 10, "improvements": {"magic": 10}}
BARBARIAN = {"game": "quest-of-destiny", "race": "dwarf", "class": "barbarian"}
FULLPLATE = {"game": "fullplate", "attributes": {"method": "array", "style": "traditional"}}


def selected_number(player):
    """Of a row called Hero 07 or the like."""
    return int(re.search(r"Hero (\d\d)", player.selected)[1])


# Text

EDITS = [
    (["backspace"], "Pi"),
    (["home", "backspace"], "Pip"),
    (["left", "backspace"], "Pp"),
    (["home", "delete"], "ip"),
    (["left", "left", "delete"], "Pp"),
    (["end", "delete"], "Pip"),
    (["left", "ctrl+u", "A"], "Ap"),
    (["home", "A"], "APip"),
    (["home", "end", "a"], "Pipa"),
    (["home", "right", "r"], "Prip"),
    (["end", "space", "-", "+", "?", "s", "f", "e", "g", "x"], "Pip -+?sfegx"),
]


@pytest.mark.parametrize(("keys", "name"), EDITS)
def test_editing_a_field(pip_on, keys, name):
    assert pip_on("details").press(*keys).data["name"] == name


@pytest.mark.parametrize(("keys", "name"), EDITS)
def test_editing_in_a_dialog(play, pip_file, folder, keys, name):
    play().select("Pip").press("ctrl+r", "end", *keys, "enter")
    assert [in_file(path)["name"] for path in folder.glob("*.toml")] == [name]


@pytest.mark.parametrize(("onward", "back"), [("down", "up"), ("tab", "shift+tab")])
def test_changing_the_field(pip_on, onward, back):
    found = pip_on("details").press(onward).type("Jill").press(back).type("pa").data
    assert (found["name"], found["player"]) == ("Pippa", "Jill")


def test_a_new_line_and_pasted_text(pip_on):
    player = pip_on("details").press("down", "down", "down").type("one").press("ctrl+j").paste("two\nthree")
    assert player.data["notes"] == "one\ntwo\nthree"


@pytest.mark.parametrize("keys", [["backspace"] * 4, ["ctrl+u"], ["escape"]])
def test_erasing_a_search(play, party, pip_on, keys):
    library = play().type("cyzz")
    assert "Cy" not in library.selected
    assert "Bo" in library.press(*keys).type("bo").selected
    shop = pip_on("equipment").type("/cyzz").press(*keys).type("/torch" if keys == ["escape"] else "torch")
    assert shop.press("enter", "space").data["equipment"] == {"torch": 1}


@pytest.mark.parametrize("keys", [["backspace"] * 2, ["ctrl+u"]])
def test_erasing_in_the_palette(pip_on, pip_file, keys):
    player = pip_on("race").press("ctrl+p").type("zz").press(*keys).type("go to attributes").press("enter")
    assert "Dexterity" in player.selected


def test_backspace_forgets_the_difficulty(pip_on):
    player = pip_on("play").select("Dexterity").type("7").press("+")
    assert "against 7" in player.words
    assert player.press("backspace", "space").log[-1].startswith("Dexterity: ") and "against" not in player.log[-1]


# Moving about


@pytest.fixture(params=["library", "step", "menu", "sheet"])
def long_list(request, play, pip_on, folder):
    """A player at the third of sixty rows called Hero 00 to Hero 59, on each kind of screen that lists things."""
    names = [f"Hero {number:02}" for number in range(60)]
    if request.param == "library":
        for number, name in enumerate(names):
            (folder / f"hero-{number:02}.toml").write_text(PIP.replace("Pip", name))
        player = play().type("hero").press("down")  # From the search to the list.
    elif request.param == "step":
        player = pip_on("ledger", ledger=[{"kind": "knowledge", "what": name} for name in reversed(names)])
    elif request.param == "menu":
        player = pip_on("advance", own={"knacks": {name: {} for name in names}}).press("n", "enter").type("hero")
    else:
        player = pip_on("review", skills={"knowledge": dict.fromkeys(names, 1)}).press("end")
        for _ in range(200):
            if "Hero 00" in player.selected:
                break
            player.press("up")
    player.press("down", "down")
    assert selected_number(player) == 2
    return player


def test_up_and_down(long_list):
    assert selected_number(long_list.press("down")) == 3
    assert selected_number(long_list.press("up", "up")) == 1


def test_page_up_and_page_down(long_list):
    below = selected_number(long_list.press("pagedown"))
    assert 2 + 5 < below < 59
    assert selected_number(long_list.press("pageup")) == 2


def test_the_wheel(long_list):
    def first_in_view():
        return min(re.findall(r"Hero (\d\d)", long_list.screen))

    at_first = first_in_view()
    long_list.wheel(16)
    below = first_in_view()
    long_list.wheel(-16)
    assert at_first < below > first_in_view()


@pytest.mark.parametrize(("step", "first", "last"), [("attributes", "Dexterity", "Charisma"), ("race", "Dwarf", "own")])
def test_home_and_end_on_a_step(pip_on, step, first, last):
    player = pip_on(step)
    assert last in player.press("end").selected and first in player.press("home").selected


def test_home_and_end_in_the_library_and_in_a_menu(play, party):
    player = play()
    assert "Cy" in player.press("end").selected and "New character" in player.press("home").selected
    player.press("ctrl+e")
    assert "Sir Aldous" in player.press("end").selected and "Brunna" in player.press("home").selected


def test_home_and_end_on_the_sheet(pip_on):
    player = pip_on("review", race="troll", attributes={"strength": 10}, notes="The last word")
    assert "The last word" in player.press("end").selected
    assert "Strength must be at least 11" in player.press("home").selected


def test_scrolling_in_help(pip_on):
    def shows_the_top():
        return "Set each base score" in player.screen

    player = pip_on("attributes").press("f1")
    for away, back in (("end", "home"), ("pagedown", "pageup"), ("down", "up")):
        assert shows_the_top()
        player.press(away)
        assert not shows_the_top(), away
        player.press(back)
    player.wheel(1)
    assert not shows_the_top()
    player.wheel(-1)
    assert shows_the_top()


def test_enter_chooses_and_goes_on(pip_on):
    player = pip_on("race").select("Dwarf").press("enter")
    assert player.data["race"] == "dwarf" and "Beastmaster" in player.selected


@pytest.mark.parametrize("back", ["shift+tab", "escape"])
def test_tab_goes_on_without_choosing_and_two_keys_go_back(pip_on, back):
    player = pip_on("race").select("Dwarf").press("tab")
    assert player.character == pip() and "Beastmaster" in player.selected
    assert "Dexterity" in player.press("tab").selected
    assert "Beastmaster" in player.press(back).selected


@pytest.mark.parametrize("key", ["g", "ctrl+t"])
def test_going_to_any_step(pip_on, key):
    assert "Dexterity" in pip_on("race").press(key).type("attrib").press("enter").selected


def test_enter_on_a_problem_goes_to_its_step(pip_on):
    player = pip_on("review", talents={"tracking": 4}).select("Tracking").press("enter")
    assert player.select("Tracking").press("left").value("talent_tracking_rank") == 3


def test_clicks_select_rows_steps_and_keys(pip_on):
    player = pip_on("race").click("Attributes").click("Willpower")
    assert "Willpower" in player.selected
    assert player.click("change").value("willpower") == 12


@pytest.mark.parametrize("key", ["?", "f1"])
def test_help_opens_and_closes(pip_on, key):
    player = pip_on("attributes").press(key)
    assert "Set each base score" in player.words
    assert "Set each base score" not in player.press("escape").words and "Dexterity" in player.selected


# Making a character


@pytest.mark.parametrize(("key", "change"), [("left", -1), ("-", -1), ("right", 1), ("+", 1)])
def test_lowering_and_raising(pip_on, key, change):
    assert pip_on("attributes").press(key).data["attributes"]["dexterity"] == 10 + change
    ranks = pip_on("talents", talents={"tracking": 2}).select("Tracking").press(key)
    assert ranks.data["talents"] == {"tracking": 2 + change}


def test_typing_a_score_and_a_rank(pip_on):
    assert pip_on("attributes").type("13").data["attributes"]["dexterity"] == 13
    assert pip_on("talents").select("Tracking").type("3").data["talents"] == {"tracking": 3}


def test_space_takes_and_drops(pip_on):
    player = pip_on("spells", discipline="wizard").select("Mind Dagger")
    assert player.press("space").data["spells"] == ["mind-dagger"]
    assert "spells" not in player.press("space").data


@pytest.mark.parametrize("key", ["s", "ctrl+g"])
def test_suggesting_fills_only_this_step(pip_on, key):
    found = pip_on("talents").press(key).data
    assert sum(found.pop("talents").values()) == 8 and found == tomllib.loads(PIP)


@pytest.mark.parametrize("key", ["f", "ctrl+f"])
def test_finishing_fills_the_open_steps_and_keeps_the_rest(pip_on, key):
    player = pip_on("attributes").press(key)
    assert not rules_of(player.character, "unfinished") and not rules_of(player.character)
    assert player.data.items() >= tomllib.loads(PIP).items()


@pytest.mark.parametrize("key", ["e", "ctrl+e"])
def test_explaining(pip_on, key):
    player = pip_on("attributes").select("Charisma")
    assert "Charisma 19 on the Step/Action Dice Table" not in player.words
    assert "Charisma 19 on the Step/Action Dice Table" in player.press(key).words


def test_undo_and_redo(pip_on):
    player = pip_on("attributes").press("left", "down", "left")
    for key, scores in (("ctrl+z", (10, 7)), ("ctrl+z", (11, 7)), ("ctrl+y", (10, 7)), ("ctrl+y", (10, 6))):
        assert player.press(key).values("dexterity", "strength") == scores


def test_waiving_and_removing_the_waiver(pip_on):
    player = pip_on("review", talents={"tracking": 4}).select("Tracking").press("w").type("born to it").press("enter")
    assert list(player.data["waivers"].values()) == ["born to it"] and not rules_of(player.character)
    assert "waivers" not in player.press("d", "enter").data and rules_of(player.character)


def test_adjusting_and_removing_the_adjustment(pip_on):
    player = pip_on("review").select("Physical Defense").press("a", "2", "down").type("blessed").press("enter")
    assert player.data["adjustments"] == [{"to": "physical_defense", "amount": 2, "reason": "blessed"}]
    assert player.value("physical_defense") == 11 and player.press("d", "enter").value("physical_defense") == 9


def test_removing_a_row_of_ones_own(pip_on):
    assert "own" not in pip_on("review", own={"items": {"Pebble": {"price": 1}}}).press("d", "enter").data


def test_exporting(pip_on, tmp_path):
    pip_on("review").press("x").select("Plain text").press("enter")
    assert re.search(r"Death Rating\W+38", (tmp_path / "pip.txt").read_text("utf-8"))


def test_copying(pip_on):
    assert re.search(r"Death Rating\W+38", pip_on("review").press("y").clipboard)


def test_joining_and_leaving_a_campaign(pip_on, folder):
    (folder / "campaigns").mkdir()
    (folder / "campaigns/parlainth.toml").write_text(PARLAINTH)
    player = pip_on("attributes").command("join or leave").select("Parlainth").press("enter", "enter")
    assert player.value("points_left") == 75 - 66
    assert player.command("join or leave").select("No campaign").press("enter", "enter").character == pip()


def test_choosing_a_theme(play, tmp_path):
    play().command("theme").select("light").press("enter")
    assert in_file(tmp_path / "config/settings.toml")["theme"] == "light"


# The commands of the steps of creation


def test_method_and_roll(pip_on):
    player = pip_on("attributes").press("m").select("Roll").press("enter")
    assert player.data["attributes"]["method"] == "roll"
    first, second = (player.press("r").data["attributes"] for _ in range(2))
    assert first["rolls"] != second["rolls"] and len(second["rolls"]) == 6 and not rules_of(player.character)


def test_table_dice(pip_on):
    player = pip_on("attributes", race="human", attributes={"method": "roll"}).press("t").type("15 5 14 14 17 9")
    assert player.press("enter").data["attributes"]["rolls"] == [15, 5, 14, 14, 17, 9]


def test_array(play):
    player = play(on(character(**FULLPLATE), "attributes")).press("k").select("Epic").press("enter")
    scores = [int(str(score)[:2]) for score in player.values(*CLASSIC_ATTRIBUTES)]
    assert sorted(scores) == [6, 8, 13, 16, 17, 18]


def test_compare(pip_on):
    player = pip_on("attributes").press("o")
    assert "Buying with 66 points" in player.words and player.character == pip()


def test_own_row(pip_on):
    player = pip_on("race").press("n").type("Jubruq").press("down").type("willpower 2").press("enter")
    assert player.data["own"] == {"races": {"Jubruq": {"modifiers": {"willpower": 2}}}}
    assert player.values(*EARTHDAWN_ATTRIBUTES) == (10, 11, 18, 10, 13, 17)


def test_own_item(pip_on):
    found = pip_on("equipment").press("ctrl+o").type("Pebble").press("enter").data
    assert list(found["own"]["items"]) == ["Pebble"] and found["equipment"] == {"Pebble": 1}


def test_stow(pip_on):
    player = pip_on("equipment", equipment={"leather": 1}).select("Leather").press("ctrl+w")
    assert player.data["stowed"] == ["leather"] and player.value("physical_armor") == 0
    assert player.press("ctrl+w").value("physical_armor") == 3


def test_pack(play):
    player = play(on(character(**MAGE, equipment=["shield"]), "equipment")).select("Shield").press("ctrl+w")
    assert player.data["packed"] == ["shield"] and player.value("armor") == 2
    assert player.press("ctrl+w").value("armor") == 3


def test_leave_open(play):
    player = play(on(character(**MAGE), "choices"))
    assert "spells-missing" not in rules_of(player.press("u").character, "unfinished")
    assert "spells-missing" in rules_of(player.press("u").character, "unfinished")


def test_remove_rule(play, folder):
    (folder / "campaigns").mkdir()
    (path := folder / "campaigns/parlainth.toml").write_text(PARLAINTH)
    player = play().press("ctrl+k").select("Parlainth").press("enter").go_to("House rules")
    player.select("Jubruq").press("d", "ctrl+s")
    assert "house" not in in_file(path) and in_file(path)["start"] == {"attribute_points": 75}


# Play


def test_space_rolls_and_pays_strain(pip_on):
    player = pip_on("play", talents={"tracking": 1}).select("Tracking").type("6").press("space")
    assert re.search(r"Tracking: \d+ against 6", player.words) and player.values("damage", "karma") == (1, 15)


def test_karma_roll(pip_on):
    player = pip_on("play").select("Dexterity").press("k")
    assert player.value("karma") == 14 and re.search(r"Dexterity: \d+ .*D10", player.words)


def test_a_talent_that_needs_karma_takes_it(pip_on):
    player = pip_on("play", discipline="archer", talents={"true-shot": 1})
    assert player.select("True Shot").press("space").value("karma") == 14


SPENDING_KARMA = {
    "karma roll": lambda player: player.select("Dexterity").press("k"),
    "a talent that needs it": lambda player: player.select("True Shot").press("space"),
    "at the table": lambda player: player.press("b").select("Spend karma").press("enter"),
}


@pytest.mark.parametrize("way", SPENDING_KARMA)
def test_the_last_point_of_karma_can_be_spent_but_no_more(pip_on, way):
    player = pip_on("play", discipline="archer", talents={"true-shot": 1}, ledger=[NO_KARMA | {"amount": 14}])
    before = SPENDING_KARMA[way](player).character
    assert player.value("karma") == 0
    assert SPENDING_KARMA[way](player).character == before and "1 karma, with 0 in hand" in player.words


def test_a_file_that_spends_karma_that_it_lacks_is_illegal(pip_on):
    assert not rules_of(pip_on("play", ledger=[NO_KARMA]).character)
    assert rules_of(pip_on("play", ledger=[NO_KARMA | {"amount": 16}]).character)


@pytest.mark.parametrize(
    ("legend", "points", "after"), [(100, "2", (17, 90)), (100, "3", (15, 100)), (9, "2", (15, 9))]
)
def test_karma_is_bought_within_the_ritual_and_the_legend_points(pip_on, legend, points, after):
    player = pip_on("play", talents={"karma-ritual": 2}, ledger=[LEGEND | {"amount": legend}])
    player.press("b").select("Buy karma").press("enter").type(points).press("enter")
    assert player.values("karma", "legend_points") == after


@pytest.mark.parametrize(("rolled", "after"), [("3", (0, 0)), ("12", (9, 0)), ("13", (10, 1))])
def test_hit(pip_on, rolled, after):
    """Through armor 3, with a Wound Threshold of 10."""
    player = pip_on("play", equipment={"leather": 1}).press("h").type(rolled).press("enter")
    assert player.values("damage", "wounds") == after


def test_strain(pip_on):
    assert pip_on("play", equipment={"leather": 1}).press("t", "t").values("damage", "wounds") == (2, 0)


def test_recover_three_times_and_again_on_a_new_day(pip_on):
    player = pip_on("play", ledger=[{"kind": "strain", "amount": 1}])
    assert [player.press("c").value("damage"), *(player.press("t", "c").value("damage") for _ in range(3))] == [
        0,
        0,
        0,
        1,
    ]
    assert player.press("n").value("damage") == 1
    assert player.press("c").value("damage") == 0


def test_healing(pip_on):
    player = pip_on("play", ledger=[{"kind": "hit", "amount": 9}]).press("b").select("Heal").press("enter")
    assert player.type("4").press("enter").value("damage") == 5


@pytest.mark.parametrize(("typed", "silver"), [("30", 150), ("-120", 0), ("-121", 120)])
def test_money(pip_on, typed, silver):
    assert pip_on("play").press("m").type(typed).press("enter").value("silver") == silver


def test_items(pip_on):
    player = pip_on("play").press("i").type("/hide").press("enter", "right", "enter")
    assert player.values("silver", "physical_armor") == (120 - 55, 5)
    player.press("left", "down").type("25").press("enter")
    assert player.values("silver", "physical_armor") == (120 - 55 + 25, 0)


def entries(player):
    return [(entry["kind"], entry.get("amount")) for entry in player.data.get("ledger", ())]


@pytest.mark.parametrize("keys", [FULLPLATE, MAGE, BARBARIAN], ids=lambda keys: keys["game"])
def test_hit_and_recover_in_the_other_games(play, keys):
    player = play(on(character(**keys), "play")).press("h", "5", "enter", "c", "2", "enter")
    assert entries(player) == [("hit", 5), ("healing", 2)]


@pytest.mark.parametrize(("key", "kind"), [("t", "stamina"), ("v", "resolve")])
def test_stamina_and_resolve(play, key, kind):
    assert entries(play(on(character(**BARBARIAN), "play")).press(key, "2", "enter")) == [(kind, 2)]


# Advancing, and the ledger


def test_award_and_buy(pip_on):
    player = pip_on("advance", talents={"tracking": 1}).press("a").type("450").press("enter")
    assert player.value("legend_points") == 450
    assert player.select("Tracking").press("space").values("talent_tracking_rank", "legend_points") == (2, 250)
    assert player.press("space").values("talent_tracking_rank", "legend_points") == (2, 250)  # The third costs 300.


@pytest.mark.parametrize(("keys", "award", "level"), [(MAGE, "20", 12), (BARBARIAN, "2000", 2)], ids=["edd2", "quest"])
def test_award_in_the_other_games(play, keys, award, level):
    assert play(on(character(**keys), "advance")).press("a").type(award).press("enter").value("level") == level


def test_learn(pip_on):
    player = (
        pip_on("advance", ledger=[LEGEND]).press("n").select("Knowledge").press("enter").type("Maps").press("enter")
    )
    assert player.values("knowledge_maps_rank", "legend_points") == (1, 800)


def test_mending_and_removing_an_entry(pip_on):
    player = pip_on("ledger", ledger=[{"kind": "hit", "amount": 9}, LEGEND]).select("Damage taken")
    assert player.press("space", "ctrl+u", "4", "enter").value("damage") == 4
    assert entries(player.press("d")) == [("legend", 1000)]


# Saving and leaving


def test_saving(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left")
    assert in_file(pip_file)["attributes"]["dexterity"] == 10
    player.press("ctrl+s")
    assert in_file(pip_file)["attributes"]["dexterity"] == 9


def test_saving_in_another_place(play, pip_file, tmp_path):
    player = play(on_file(pip_file, "attributes")).press("left").command("save in another place")
    player.press("ctrl+u").paste(str(tmp_path / "other.toml")).press("enter")
    assert [in_file(path)["attributes"]["dexterity"] for path in (pip_file, tmp_path / "other.toml")] == [10, 9]


@pytest.fixture
def twice_saved(play, pip_file):
    """Dexterity was 10 at first, then 9, and is now 8."""
    play(on_file(pip_file, "attributes")).press("left", "ctrl+s", "left", "ctrl+s")
    return pip_file


VERSIONS = pytest.mark.parametrize(("row", "dexterity"), [("home", 9), ("end", 10)], ids=["the last", "the first"])


@VERSIONS
def test_restoring_a_version_in_the_editor(play, twice_saved, row, dexterity):
    player = play(on_file(twice_saved)).press("ctrl+v", row, "enter")
    assert (player.data["attributes"]["dexterity"], in_file(twice_saved)["attributes"]["dexterity"]) == (dexterity, 8)
    assert player.press("ctrl+z").data["attributes"]["dexterity"] == 8
    player.press("ctrl+y", "ctrl+s")
    assert in_file(twice_saved)["attributes"]["dexterity"] == dexterity


@VERSIONS
def test_restoring_a_version_in_the_library_keeps_what_it_replaces(play, twice_saved, row, dexterity):
    player = play().select("Pip").press("ctrl+v", row, "enter")
    assert in_file(twice_saved)["attributes"]["dexterity"] == dexterity
    player.press("ctrl+v", "home", "enter")
    assert in_file(twice_saved)["attributes"]["dexterity"] == 8


def test_closing_to_the_library_and_resuming_the_draft(play, pip_file):
    player = play().select("Pip").press("enter").go_to("Attributes").press("left", "ctrl+l")
    assert "New character" in player.select("Keep as a draft").press("enter").words
    again = play(on_file(pip_file))
    assert again.character == pip() and again.press("ctrl+r").value("dexterity") == 10


@pytest.mark.parametrize("key", ["ctrl+c", "ctrl+q"])
def test_quitting(play, pip_file, key):
    assert play().press(key).has_quit
    player = play(on_file(pip_file, "attributes")).press("left", key)
    assert not player.has_quit
    assert player.select("Save and quit").press("enter").has_quit and in_file(pip_file)["attributes"]["dexterity"] == 9


# The library


def test_enter_opens_the_selected_character(play, party):
    assert play().select("Bo").press("enter").data == in_file(party / "bo.toml")


def test_new(play, party):
    player = play().select("Bo").press("ctrl+n").select("FullPlate").press("enter")
    assert player.character == character(game="fullplate")


def test_instant(play):
    player = play().press("ctrl+g").select("edd2").press("enter", "enter")
    assert player.data["game"] == "edd2" and not rules_of(player.character, "unfinished")


def test_example(play):
    assert play().press("ctrl+e").select("Maelis").press("enter").data["name"] == "Maelis"


def test_duplicate(play, party):
    play().select("Bo").press("ctrl+d")
    assert files_in(party) == ["ann", "bo", "bo-copy", "cy"]
    assert in_file(party / "bo-copy.toml") == in_file(party / "bo.toml") | {"name": "Bo (copy)"}


def test_rename(play, party):
    before = in_file(party / "bo.toml")
    play().select("Bo").press("ctrl+r", "ctrl+u").type("Di").press("enter")
    assert files_in(party) == ["ann", "cy", "di"] and in_file(party / "di.toml") == before | {"name": "Di"}


def test_escape_leaves_a_dialog_without_a_change(play, party):
    player = play().select("Bo").press("ctrl+r").type("Di").press("escape")
    assert files_in(party) == ["ann", "bo", "cy"] and "Bo" in player.selected


@pytest.mark.parametrize("key", ["ctrl+x", "delete"])
def test_delete_and_restore_from_the_trash(play, party, key):
    before = (party / "bo.toml").read_bytes()
    player = play().select("Bo").press(key)
    assert files_in(party) == ["ann", "cy"]
    player.press("ctrl+t", "enter")
    assert (party / "bo.toml").read_bytes() == before


@pytest.mark.parametrize("key", ["tab", "space"])
def test_the_party_is_those_still_marked(play, party, tmp_path, key):
    player = play()
    for name in ("Ann", "Bo", "Cy", "Bo"):
        player.select(name).press(key)
    player.press("ctrl+f", "x").select("Plain text").press("enter")
    assert set(re.findall(r"\b(?:Ann|Bo|Cy)\b", (tmp_path / "the-party.txt").read_text("utf-8"))) == {"Ann", "Cy"}


def test_campaigns(play, party):
    player = play().press("ctrl+k", "ctrl+n").select("edd2").press("enter").type("Ruins").press("ctrl+s")
    assert in_file(party / "campaigns/ruins.toml").items() >= {"game": "edd2", "name": "Ruins"}.items()
    assert "Ann" in player.press("ctrl+l", "escape").words

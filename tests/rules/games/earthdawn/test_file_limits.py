"""What a file may hold: the range of each figure, and what a new row has until it is set."""

import pytest

from rules.catalogue import data_of, load
from rules.engine.errors import BadData
from rules.games.earthdawn.events import LEDGER_RULES
from tests.support.adepts import novice, ours, veteran
from tests.support.characters import campaign, character, problem, sheet
from tests.support.samples import pip

GAME = load("earthdawn")


def takes_only(low, high, read):
    """`read` is given each end of the range, and each figure just past it."""
    read(low), read(high)
    for amount in (low - 1, high + 1):
        with pytest.raises(BadData, match=f"from {low:,} to {high:,}"):
            read(amount)


def nested(path, value):
    first, _, rest = path.partition(".")
    return {first: nested(rest, value) if rest else value}


@pytest.mark.parametrize(
    ("path", "low", "high"),
    [
        *(
            (path, 0, 99)
            for path in ("talents.taunt", "skills.knowledge.A", "skills.artisan.A", "skills.general.taunt")
        ),
        ("equipment.torch", 0, 999),
        ("established.circles.thief", 1, 15),
        *((f"established.{key}", 0, 999_999_999) for key in ("legend_total", "legend_points", "silver")),
        ("established.karma", 0, 999),
        ("established.attributes.strength", 1, 99),
        ("established.increases.strength", 0, 5),
        ("established.talents.taunt", 0, 15),
        ("established.threads.bracers-of-aras", 0, 15),
    ],
)
def test_the_range_of_a_characters_figure(path, low, high):
    takes_only(low, high, lambda amount: character(game="earthdawn", **nested(path, amount)))


def test_the_range_of_a_campaigns_budgets():
    ranges = {"attribute_points": (0, 999), "talent_ranks": (0, 99), "silver": (0, 999_999), "level": (1, 15)}
    for name, (low, high) in ranges.items():
        takes_only(low, high, lambda amount, name=name: campaign(**ours(start={name: amount})))


@pytest.mark.parametrize(
    ("table", "paths", "low", "high"),
    [
        ("races", "modifiers.strength minimums.strength maximums.strength", -18, 18),
        ("races", "karma karma_cost tail_damage smallest_size one_handed_size two_handed_size missile_size", 0, 99),
        ("races", "karma_maximum", 0, 999),
        ("races", "karma_die", 2, 20),
        ("races", "bonuses.wound_threshold", -99, 99),
        ("races", "armor_price_factor armor_weight_factor", 0, 100),
        ("talents", "bonus strain", 0, 99),
        ("talents", "gives.attack", -99, 99),
        ("talents", "circle", 0, 15),
        ("items", "damage size min_strength min_dexterity physical mystic initiative blood", 0, 99),
        ("spells", "circle", 1, 15),
        ("knacks", "rank", 0, 15),
        ("thread_items", "tier", 1, 4),
        ("conditions", "effects.attack effects.taunt", -999, 999),
        ("disciplines", "talents.taunt karma.recovery", 1, 15),
        ("disciplines", "kit_gear.torch", 0, 999),
    ],
)
def test_the_range_of_a_rows_figures(table, paths, low, high):
    record = GAME.table(table).record
    for path in paths.split():
        takes_only(low, high, lambda amount, path=path: record.checked(nested(path, amount), novice()))


@pytest.mark.parametrize(
    ("kind", "key", "low", "high"),
    [
        ("test", "strain", 0, 99),
        ("test", "healed", 0, 9999),
        ("silver", "amount", -9_999_999, 9_999_999),
        ("item", "amount", -999, 999),
        ("item-forged", "amount", 1, 15),
        ("legend", "amount", 1, 99_999_999),
        ("legend-spent", "amount", 1, 99_999_999),
    ],
)
def test_the_range_of_an_entrys_figure(kind, key, low, high):
    takes_only(low, high, LEDGER_RULES.kinds[kind].shapes[key].checked)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"ledger": [{"kind": "item", "what": "torch", "amount": 0}]}, "can't be 0"),
        ({"own": {"items": {"Bow": {"range": "x" * 21}}}}, "the limit is 20"),
        ({"own": {"thread_items": {"Orb": {"ranks": [{}] * 16}}}}, "15"),
        ({"own": {"thread_items": {"Orb": {"ranks": [{"about": "x" * 501}]}}}}, "the limit is 500"),
        ({"own": {"thread_items": {"Orb": {"ranks": [{"key": "x" * 501}]}}}}, "the limit is 500"),
    ],
)
def test_what_a_file_may_not_hold(data, cause):
    with pytest.raises(BadData, match=cause):
        character(game="earthdawn", **data)


def test_each_kind_of_entry_in_the_manual_is_read_and_written_back():
    item, spell, thread = {"what": "club"}, {"what": "seal"}, {"what": "bracers-of-aras"}
    gift = {"condition": "Proud", "effects": {"attack": 1}, "rounds": 2, "today": True}
    entries = {
        "hit": {"amount": 1, "wound": True},
        "recovery": {"amount": 1, "karma": 1},
        **{
            kind: {"amount": 1}
            for kind in ("strain", "karma-spent", "karma-bought", "silver", "legend", "legend-spent")
        },
        **{kind: {"what": "taunt"} for kind in ("talent", "knowledge", "artisan", "skill")},
        "attribute": {"what": "strength"},
        "spell": spell,
        "discipline": {"what": "thief"},
        "circle": {"what": "thief", "silver": -1},
        "knack": {"what": "acrobatics", "self_taught": True},
        "attuned": spell | {"matrix": "spell-matrix", "strain": 1, "karma": 1},
        "matrix-emptied": {"what": "spell-matrix"},
        "thread-item": thread | {"silver": -1},
        **dict.fromkeys(("key-knowledge", "thread", "thread-dropped"), thread),
        **{kind: {} for kind in ("wound", "wound-healed", "new-day")},
        "test": {"what": "Feat", "strain": 1, "karma": 1, "recovery": True, "healed": 1, **gift},
        "spell-begun": spell | {"way": "raw", "threads": 1},
        "thread-woven": spell | {"karma": 1},
        "spell-cast": spell | {"karma": 1, "rounds": 1, "lasts": "a day", "on_self": True},
        "item": item | {"amount": 1, "silver": -1, "name": "Oak"},
        **{kind: item | {"name": "Oak"} for kind in ("item-named", "item-stowed", "item-readied")},
        "item-forged": item | {"name": "Oak", "amount": 1, "silver": -1},
    }
    ledger = [{"kind": kind, **keys} for kind, keys in entries.items()]
    who = veteran(ledger=ledger)
    assert data_of(who)["ledger"] == ledger and not who.unknown


@pytest.mark.parametrize(
    ("table", "figures"),
    [
        (
            "races",
            {
                "karma": 5,
                "karma_maximum": 25,
                "karma_die": 6,
                "karma_cost": 10,
                "smallest_size": 1,
                "one_handed_size": 3,
                "two_handed_size": 6,
                "missile_size": 6,
                "armor_price_factor": 1,
                "armor_weight_factor": 1,
            },
        ),
        ("talents", {}),
        ("items", {}),
        ("spells", {"circle": 1}),
        ("knacks", {"rank": 1}),
        ("thread_items", {"tier": 1}),
        ("conditions", {}),
        ("disciplines", {"durability_death": 6, "durability_unconsciousness": 5}),
    ],
)
def test_a_new_row_has_nothing_but_the_commonest_figures(table, figures):
    row = GAME.table(table).blank()._asdict()
    assert {name: value for name, value in row.items() if value and isinstance(value, int | float)} == figures


@pytest.mark.parametrize(
    ("table", "name", "fields", "kind"),
    [
        ("talents", "taunt", {"strain": 1}, "advice"),
        ("spells", "seal", {"circle": 1}, "advice"),
        ("items", "death-cheat", {"price": 1}, "advice"),
        ("items", "trinket", {"price": 1}, "advice"),
        ("items", "club", {"price": 1}, "illegal"),
        ("races", "elf", {"karma": 9}, "illegal"),
    ],
)
def test_in_a_campaign_only_stand_ins_may_be_typed_over(table, name, fields, kind):
    who = novice(campaign=ours(), own={table: {name: fields}})
    assert problem(who, f"own-replaces-book:{table}:{name}")[0] == kind


@pytest.mark.parametrize(
    "keys", [{"matrices": ["mind-dagger"]}, {"own": {"items": {"Ring": {"effects": "+1 to hit"}}}}]
)
def test_a_key_that_meant_something_else_to_a_player_is_kept(keys):
    who = pip(equipment=list(keys.get("own", {}).get("items", ())), **keys)
    assert data_of(who).items() >= keys.items() and any(
        "is not what that key holds" in each.message for each in sheet(who).problems
    )

"""Silver and things: trading, naming, forging and wearing them, and weaving threads to them."""

import pytest

from rules import offers
from rules.catalogue import data_of
from rules.engine.actions.exceptions import Adjust
from rules.games.earthdawn.actions import BuyItem, ChangeSilver, SellItem, StowAtCreation
from rules.games.earthdawn.adept.possessions import Identity
from rules.games.earthdawn.events.goods import ForgeItem, NameItem, ReadyItem, SilverChange, StowItem, Trade
from rules.games.earthdawn.events.legend import RaiseSkill
from rules.games.earthdawn.events.threads import DropThread, GainThreadItem, LearnKey, RaiseThread
from rules.games.earthdawn.tables import THREAD_ITEMS
from tests.support.adepts import OFF, audit, cells, lines, novice, parts, problem, result_of, veteran
from tests.support.characters import after, message_of, recorded, refusal, rules_of, sheet, values

BRACERS = "bracers-of-aras"
THORN = {
    "item": "broadsword",
    "about": "A black blade.",
    "ranks": [
        {"effects": {"attack": 1}},
        {"key": "its name", "about": "It glows."},
        {"effects": {"attack": 2, "spell_defense": 1}, "about": "It sings."},
        {"key": "its maker"},
    ],
}


def counts(who):
    return {label: texts[0] for label, texts in cells(who, "Equipment").items()}


def with_thorn(rank, **keys):
    own = {"thread_items": {"Thorn": THORN}}
    return veteran({"thread-weaving": 1}, own=own, past={"threads": {"Thorn": rank}}, **keys)


@pytest.mark.parametrize(
    ("act", "message", "silver", "owned"),
    [
        (BuyItem("Dagger"), "Gained 1 × Dagger, for 0.8 silver.", 999.2, {"Club": "3", "Dagger": "1"}),
        (BuyItem("club", 2, 7), "Gained 2 × Club, for 14 silver.", 986, {"Club": "5"}),
        (BuyItem("club", 1, 0), "Gained 1 × Club, for 0 silver.", 1000, {"Club": "4"}),
        (SellItem(Identity("club")), "Parted with 1 × Club, for 0 silver.", 1000, {"Club": "2"}),
        (SellItem(Identity("club"), 2, 1.5), "Parted with 2 × Club, for 3 silver.", 1003, {"Club": "1"}),
        (SellItem(Identity("club"), 3), "Parted with 3 × Club, for 0 silver.", 1000, {}),
        (ChangeSilver(1500), "Silver +1,500: 2,500 in the purse.", 2500, {"Club": "3"}),
        (ChangeSilver(-1000), "Silver -1,000: 0 in the purse.", 0, {"Club": "3"}),
    ],
)
def test_buying_and_selling(act, message, silver, owned):
    result = result_of(veteran(equipment={"club": 3}), act)
    assert (result.message, *values(result.character, "silver"), counts(result.character)) == (message, silver, owned)


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (BuyItem("plate"), "It takes 3000 silver, with 1000 in the purse."),
        (ChangeSilver(-1000.5), "It takes 1000.5 silver, with 1000 in the purse."),
        (ChangeSilver(0), "Can't be 0."),
        (BuyItem("club", -1), "Must be from 1 to 9,999."),
        (SellItem(Identity("club"), -1), "Must be from 1 to 9,999."),
        (SellItem(Identity("club"), 4), "It takes 4, with 3 owned."),
        (SellItem(Identity("sap")), "It takes 1, with none owned."),
        (NameItem("sap", "Nap"), "It takes 1, with none owned."),
        (NameItem("club", "TORCH"), "Something is called TORCH already."),
        (ForgeItem("club", "Torch", 1), "Something is called Torch already."),
        (ForgeItem("sap", "Nap", 1), "It takes 1, with none owned."),
        (ForgeItem("torch", "Glim", 1), "Only weapons and armor are forged."),
        (ForgeItem("club", "Oak", 1, -1001), "It takes 1001 silver, with 1000 in the purse."),
        (StowItem("sap"), "It is not owned."),
        (StowAtCreation("sap", True), "You can only stow something that you own."),
    ],
)
def test_what_cannot_be_done_with_goods(act, cause):
    assert refusal(veteran(equipment={"club": 3, "torch": 1}), act) == cause


def test_the_purse_counts_adjustments_and_forgives_overspending_at_creation():
    assert values(after(veteran(), Adjust("silver", 5), SilverChange(-1005)), "silver") == (0,)
    overspent = novice(equipment={"chain-mail": 1})
    assert parts(overspent, "silver") == [("Starting silver", 120, ""), ("Spent at creation", -180, "another edition")]
    assert refusal(overspent, SilverChange(10), SilverChange(-11)) == "It takes 11 silver, with 10 in the purse."
    in_debt = [SilverChange(-1100), SilverChange(0.5), Trade("club", 1)]
    assert audit(veteran(), *in_debt) == [("illegal", "It takes 1100 silver, with 1000 in the purse.")]
    assert values(recorded(veteran(), *in_debt), "silver") == (-99.5,)
    assert after(veteran(), ChangeSilver(5, "a tip")).ledger[0].note == "a tip"


def test_an_entry_about_a_thing_that_is_not_owned():
    assert audit(veteran(), ReadyItem("sap")) == [("advice", "Sap: It is not owned.")]
    assert audit(veteran(waivers={"item-negative:sap": "lent"}), Trade("sap", -1)) == []
    assert not counts(recorded(veteran(), Trade("sap", -1)))


def test_armor_is_bought_at_the_races_price():
    troll = veteran(race="troll")
    assert message_of(troll, BuyItem("leather")).endswith("for 11 silver.")
    assert message_of(troll, BuyItem("broadsword")).endswith("for 25 silver.")
    assert values(after(troll, BuyItem("buckler", 2), BuyItem("broadsword")), "load") == (2 * 3 * 1.25 + 4,)


def test_a_named_thing_leaves_its_heap_and_is_stowed_and_sold_alone():
    who = after(veteran(equipment={"club": 3, "trinket": 1}), NameItem("club", "Oak"), NameItem("trinket", "Locket"))
    who = after(who, StowItem("club"), NameItem("club", "Old club"))
    assert counts(who) == {"Club (stowed)": "1", "Oak (club)": "1", "Old club (stowed)": "1", "Locket": "1"}
    assert list(cells(who, "Weapons")) == ["Oak"]
    assert list(cells(after(who, ReadyItem("club", "Old club"), StowItem("club", "Oak")), "Weapons")) == ["Old club"]
    assert refusal(who, NameItem("club", "oak")) == "Something is called oak already."
    sold = result_of(who, SellItem(Identity("club", "Oak"), 1, 9))
    assert sold.message == "Parted with 1 × Oak, for 9 silver." and not cells(sold.character, "Weapons")


def test_stowing_at_creation():
    stowed = result_of(novice(equipment=["leather"]), StowAtCreation("leather", True))
    assert stowed.message == "Leather is stowed: carried, but not worn or wielded."
    assert data_of(stowed.character)["stowed"] == ["leather"]
    assert parts(stowed.character, "physical_armor") == [("Nothing worn", 0, "")]
    ready = result_of(stowed.character, StowAtCreation("leather", False))
    assert ready.message == "Leather is ready for use."
    assert parts(ready.character, "physical_armor") == [("Leather", 3, "another edition")]


def test_the_best_armor_is_worn_counting_mystic_armor_forging_and_above_all_a_thread():
    who = veteran({"thread-weaving": 1}, equipment=["padded-leather", "fernweave", "padded-cloth", "buckler"])
    assert list(counts(who)) == ["Buckler (worn)", "Fernweave (worn)", "Padded cloth", "Padded leather"]
    forged = after(who, ForgeItem("padded-leather", "Shell", 2))
    assert "Shell (padded leather) (worn, forged +2)" in counts(forged)
    assert values(forged, "physical_armor", "mystic_armor", "silver") == (4 + 2 + 1, 4, 1000)
    own = {"thread_items": {"Rag": {"item": "padded-cloth", "ranks": [{}]}}}
    for rank, armor in ((0, 3), (1, 2)):
        ragged = veteran(own=own, equipment=["leather"], past={"threads": {"Rag": rank}})
        assert values(ragged, "physical_armor") == (armor,)
    tied = veteran(own=own, equipment=["plate", "leather"], past={"threads": {"Rag": 1}})
    assert values(tied, "physical_armor") == (2,)


def test_the_weapons_on_the_sheet():
    who = veteran({"melee-weapons": 2, "unarmed-combat": 1}, equipment=["trispear", "broadsword", "sling", "torch"])
    assert cells(who, "Weapons") == {
        "Broadsword": ["9", "1D8+1D6", "11", "1D10+1D8", ""],
        "Sling": ["7", "1D12", "8", "2D6", "20/40 yd"],
        "Trispear": ["9", "1D8+1D6", "11", "1D10+1D8", "two hands"],
        "Unarmed": ["8", "2D6", "6", "1D10", ""],
    }
    tests = sheet(who).rollables
    assert (tests["weapon_broadsword_attack"].talent, tests["weapon_sling_attack"].talent) == ("melee-weapons", "")
    for ranks, step in ((1, 7 + 2), (3, 7 + 3)):
        assert values(after(who, *[RaiseSkill("melee-weapons")] * ranks), "weapon_broadsword_attack_step") == (step,)


def test_a_tail_is_unconfirmed_unless_the_race_is_ones_own():
    tskrang = veteran(race="tskrang")
    assert parts(tskrang, "weapon_tail_damage_step")[1] == ("Tail", 3, "unconfirmed")
    assert cells(tskrang, "Weapons")["Tail"][-1] == "then steps -2"
    newt = veteran(race="Newt", own={"races": {"Newt": {"tail_damage": 1}}})
    assert parts(newt, "weapon_tail_damage_step")[1] == ("Tail", 1, "player's own")


@pytest.mark.parametrize(
    ("equipment", "is_warned"),
    [
        (["trispear", "buckler"], True),
        (["trispear", "buckler", "sling"], True),
        (["trispear", "buckler", "broadsword"], False),
        (["trispear", "leather"], False),
        (["longbow", "buckler"], False),
    ],
)
def test_a_shield_needs_a_weapon_for_one_hand(equipment, is_warned):
    warning = ("advice", "equipment", "Trispear takes two hands, but the sheet counts a shield. Stow one of them.")
    assert problem(veteran(equipment=equipment), "shield-two-handed") == (warning if is_warned else None)


@pytest.mark.parametrize(
    ("keys", "item", "rule", "kind", "cause"),
    [
        ({"race": "troll"}, "dagger", "size", "illegal", "Dagger is size 1; a troll can use sizes 2 to 6."),
        ({"race": "dwarf"}, "longbow", "size", "illegal", "Longbow is size 5; a dwarf can use sizes 1 to 4."),
        ({"race": ""}, "Beam", "size", "illegal", "Beam is size 7; a character can use sizes 1 to 6."),
        (
            {"race": "obsidiman"},
            "hide",
            "living",
            "illegal",
            "Hide is not living armor, which is all that an obsidiman wears.",
        ),
        ({"scores": {"strength": 12}}, "mace", "strength", "advice", "Mace needs Strength 13 (another edition)."),
        ({}, "Foil", "dexterity", "advice", "Foil needs Dexterity 17 (player's own)."),
    ],
)
def test_why_a_thing_is_unfit_until_it_is_stowed(keys, item, rule, kind, cause):
    own = {"items": {"Beam": {"kind": "melee", "size": 7}, "Foil": {"kind": "melee", "min_dexterity": 17}}}
    who, rule = veteran(equipment=[item], own=own, **keys), f"item-{rule}:{item}"
    assert problem(who, rule) == (kind, "equipment", f"{cause} Give it back, or stow it.")
    assert problem(after(who, StowItem(item)), rule) is None


@pytest.mark.parametrize(
    ("keys", "equipment"),
    [
        ({}, ["mace", "Anvil"]),
        ({"race": "dwarf"}, ["quarterstaff"]),
        ({"race": "troll"}, ["Stick", "Helm"]),
        ({"race": "obsidiman"}, ["fernweave", "leather", "buckler"]),
        ({"rules": {"minimum-attributes": OFF}}, ["pole-axe"]),
        ({"adjustments": [{"to": "dexterity", "amount": -17}]}, ["club"]),
    ],
)
def test_things_that_are_fit(keys, equipment):
    items = {"Stick": {"kind": "melee"}, "Anvil": {"min_strength": 20}, "Helm": {"kind": "armor", "size": 9}}
    problems = sheet(veteran(equipment=equipment, own={"items": items}, **keys)).problems
    assert not [each for each in problems if each.step == "equipment"]


def test_a_load_may_be_as_much_as_the_carrying_capacity():
    assert problem(veteran(equipment={"torch": 105}), "overloaded") is None
    message = "A load of 106 lb is over the Carrying Capacity of 105 lb, and slows you. Carry less."
    assert problem(veteran(equipment={"torch": 106}), "overloaded") == ("advice", "equipment", message)


def test_an_items_line_says_what_it_does():
    own = {"items": {"Ring": {"effects": {"attack": 1}}}}
    who = veteran(equipment={"common-bone-charm": 2, "Ring": 1, "club": 2, "sap": 0}, own=own)
    assert {label: (*line.texts, line.about) for label, line in lines(who, "Equipment").items()} == {
        "Club": ("2", "6", ""),
        "Common bone charm": ("2", "2", "You heal a little better. Recovery +1. 1 blood damage."),
        "Ring": ("1", "0", "Attack +1."),
    }
    assert parts(who, "death_rating")[1:] == [("Common bone charm, blood damage", -2, "another edition")]
    mine = veteran(equipment=["Leech"], own={"items": {"Leech": {"blood": 1}}})
    assert parts(mine, "unconsciousness_rating")[1:] == [("Leech, blood damage", -1, "player's own")]


def test_a_weapons_figures_as_armor_do_not_count():
    own = {"items": {"Guard": {"kind": "melee", "physical": 2, "initiative": 1}}}
    assert values(veteran(equipment=["Guard"], own=own), "physical_armor", "initiative_step") == (0, 7)


def test_a_thread_item_is_gained_once_with_its_own_weight_or_else_the_plain_items():
    who = after(veteran(), GainThreadItem(BRACERS, -300), GainThreadItem("lightning-mace"))
    assert cells(who, "Equipment") == {"Lightning Mace": ["1", "5"], "Bracers of Aras": ["1", "6"]}
    assert values(who, "silver") == (700,) and lines(who, "Equipment")["Bracers of Aras"].about == ""
    assert refusal(who, GainThreadItem(BRACERS)) == "You have it already."
    assert refusal(veteran(), GainThreadItem(BRACERS, -1001)) == "It takes 1001 silver, with 1000 in the purse."
    assert cells(who, "Thread items") == {"Bracers of Aras": ["0 of 5", ""], "Lightning Mace": ["0 of 8", ""]}


def test_a_thread_items_line_has_what_its_ranks_so_far_give():
    who = with_thorn(2, equipment=["club"])
    line = lines(who, "Thread items")["Thorn"]
    assert (line.texts, line.about) == (["2 of 4", "Attack +1"], "A black blade. It glows.")
    who = after(who, RaiseThread("Thorn"))
    assert cells(who, "Thread items") == {"Thorn": ["3 of 4", "Attack +2, Spell Defense +1"]}
    assert parts(who, "thread_thorn_rank") == [("As established", 2, ""), ("Bought with Legend Points", 1, "")]
    assert values(who, "weapon_thorn_attack_step", "weapon_club_attack_step", "spell_defense") == (7 + 2, 7, 10 + 1)
    for act in (StowItem("broadsword", "Thorn"), SellItem(Identity("broadsword", "Thorn"))):
        assert cells(after(who, act), "Thread items") == {"Thorn": ["3 of 4", "nothing, while it is not at hand"]}
    assert parts(after(who, DropThread("Thorn")), "thread_thorn_rank") == [("As established", 0, "")]
    found = after(veteran({"thread-weaving": 1}), GainThreadItem(BRACERS), LearnKey(BRACERS), RaiseThread(BRACERS))
    assert [amount for _, amount, _ in parts(found, "thread_bracers_of_aras_rank")] == [0, 1]


def test_a_thread_item_without_ranks():
    who = veteran(own={"thread_items": {"Orb": {}}}, past={"threads": {"Orb": 2}})
    assert cells(who, "Thread items") == {"Orb": ["2", ""]} and not sheet(who).problems
    assert refusal(who, RaiseThread("Orb")) == "It has 0 ranks."


def test_the_key_knowledge_is_offered_once_the_next_rank_needs_it():
    def offered(who):
        threads = (each for each in offers(who, "advance") if each.group == "Threads")
        return [(each.label, each.now, each.cost, each.refusal, each.about) for each in threads]

    assert offered(with_thorn(0, equipment=["club"])) == [("Thorn", "0", 100, "", "Rank 1 gives: Attack +1.")]
    key = "Rank 2 needs it: its name. Take this once the GM says that you have learned it."
    assert offered(with_thorn(1)) == [
        ("Thorn: key knowledge", "", 0, "", key),
        ("Thorn", "1", 200, "Rank 2 needs a key knowledge: its name.", "Rank 2 gives: It glows."),
    ]
    assert offered(with_thorn(2)) == [("Thorn", "2", 300, "", "Rank 3 gives: Attack +2, Spell Defense +1; It sings.")]
    assert offered(after(with_thorn(3), LearnKey("Thorn"))) == [("Thorn", "3", 500, "", "Rank 4 gives: nothing new.")]
    assert offered(with_thorn(4)) == [("Thorn", "4", 0, "It has 4 ranks.", "")]


def test_why_a_thread_cannot_be_woven_learned_of_or_dropped():
    assert refusal(with_thorn(0), RaiseThread(BRACERS)) == "It is not owned."
    gained = after(veteran({"melee-weapons": 5}), GainThreadItem(BRACERS))
    assert refusal(gained, LearnKey(BRACERS), RaiseThread(BRACERS)) == "Thread Weaving rank 0 allows 0 threads."
    assert refusal(with_thorn(0), GainThreadItem(BRACERS), RaiseThread(BRACERS)).startswith("Rank 1 needs a key")
    assert audit(with_thorn(4), LearnKey("Thorn")) == [("advice", "Thorn: There is no more to learn of it.")]
    assert audit(with_thorn(0), DropThread("Thorn")) == [("advice", "Thorn: No thread is woven to it.")]


def test_the_best_kind_of_weaving_sets_how_many_threads_there_may_be():
    threads = {"espagra-boots": 1, BRACERS: 0}
    who = veteran({"thread-weaving": 1, "wizardry": 2}, past={"threads": threads})
    assert not rules_of(after(who, LearnKey(BRACERS), RaiseThread(BRACERS)))


@pytest.mark.parametrize(
    ("typed", "rank", "shown"),
    [
        ("damage 1", {"effects": {"damage": 1}}, "damage 1"),
        ("+2 to damage; glows", {"effects": {"damage": 2}, "about": "glows"}, "damage 2; glows"),
        ("glows; hums", {"about": "glows; hums"}, "glows; hums"),
        ("Key knowledge : its name", {"key": "its name"}, "key: its name"),
        ("a monkey: big; key: a key: brass", {"about": "a monkey: big", "key": "a key: brass"}, None),
        ("; flies at 30; hums", {"about": "flies at 30; hums"}, None),
        ("damage 1; flies at 30", {"effects": {"damage": 1}, "about": "flies at 30"}, None),
        ("hums; flies at 30", {"about": "hums; flies at 30"}, None),
    ],
)
def test_a_rank_is_typed_as_one_line(typed, rank, shown):
    ranks = THREAD_ITEMS.record.fields["ranks"]
    assert ranks.parse(f"{typed} | glows", novice()) == (rank, {"about": "glows"})
    assert ranks.to_text([rank]) == (shown or typed)


def test_a_thing_raises_a_talents_rank_and_its_step():
    who = veteran({"avoid-blow": 1}, past={"threads": {"espagra-boots": 2}})
    assert values(who, "talent_avoid_blow_rank", "talent_avoid_blow_step") == (1 + 2, 7 + 1 + 2)

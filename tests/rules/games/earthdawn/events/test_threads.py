"""Thread items: finding them, learning their past, and weaving to them."""

import pytest

from rules import Refusal, offers
from rules.engine.actions.own_rows import RenameOwnRow
from rules.games.earthdawn.actions import SellItem
from rules.games.earthdawn.adept.possessions import Identity, thread_items_to_find
from rules.games.earthdawn.events.goods import ForgeItem, StowItem
from rules.games.earthdawn.events.threads import DropThread, GainThreadItem, LearnKey, RaiseThread
from rules.games.earthdawn.tables import THREAD_ITEMS
from tests.support.adepts import audit, novice, ours, veteran
from tests.support.characters import after, cells, lines, parts, refusal, rules_of, sheet, values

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


def with_thorn(rank, **keys):
    own = {"thread_items": {"Thorn": THORN}}
    return veteran({"thread-weaving": 1}, own=own, past={"threads": {"Thorn": rank}}, **keys)


def test_a_thread_item_is_gained_once_with_its_own_weight_or_else_the_plain_items():
    who = after(veteran(), GainThreadItem(BRACERS, -300), GainThreadItem("lightning-mace"))
    assert cells(who, "Equipment") == {"Lightning Mace": ["1", "5"], "Bracers of Aras": ["1", "6"]}
    assert values(who, "silver") == (700,) and lines(who, "Equipment")["Bracers of Aras"].about == ""
    assert refusal(who, GainThreadItem(BRACERS)) == "You have it already."
    assert refusal(veteran(), GainThreadItem(BRACERS, -1001)) == "It takes 1,001 sp, with 1,000 sp in the purse."
    assert cells(who, "Thread items") == {"Bracers of Aras": ["0 of 5", ""], "Lightning Mace": ["0 of 8", ""]}


def test_a_thread_items_line_has_what_its_ranks_so_far_give():
    who = with_thorn(2, equipment=["club"])
    line = lines(who, "Thread items")["Thorn"]
    assert (line.texts, line.about) == (["2 of 4", "Attack +1"], "A black blade. It glows.")
    who = after(who, RaiseThread("Thorn"))
    assert cells(who, "Thread items") == {"Thorn": ["3 of 4", "Attack +2, Spell Defense +1"]}
    assert parts(who, "thread_thorn_rank") == [("As established", 2, ""), ("Bought with Legend Points", 1, "")]
    assert values(who, "weapon_thorn_attack_step", "weapon_club_attack_step", "spell_defense") == (7 + 2, 7, 10 + 1)
    for action in (StowItem("broadsword", "Thorn"), SellItem(Identity("broadsword", "Thorn"))):
        assert cells(after(who, action), "Thread items") == {"Thorn": ["3 of 4", "nothing, while it is not at hand"]}
    assert parts(after(who, DropThread("Thorn")), "thread_thorn_rank") == [("As established", 0, "")]
    found = after(veteran({"thread-weaving": 1}), GainThreadItem(BRACERS), LearnKey(BRACERS), RaiseThread(BRACERS))
    assert [amount for _, amount, _ in parts(found, "thread_bracers_of_aras_rank")] == [0, 1]


def test_a_thread_item_without_ranks():
    who = veteran(own={"thread_items": {"Orb": {}}}, past={"threads": {"Orb": 2}})
    assert cells(who, "Thread items") == {"Orb": ["2", ""]} and not sheet(who).problems
    assert refusal(who, RaiseThread("Orb")) == "No further rank of it is known."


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
    assert offered(with_thorn(4)) == [("Thorn", "4", 0, "No further rank of it is known.", "")]


def test_why_a_thread_cannot_be_woven_learned_of_or_dropped():
    assert refusal(with_thorn(0), RaiseThread(BRACERS)) == "It is not owned."
    gained = after(veteran({"melee-weapons": 5}), GainThreadItem(BRACERS))
    assert refusal(gained, LearnKey(BRACERS), RaiseThread(BRACERS)).startswith("That takes the talent Thread Weaving")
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


FANG = {
    "item": "broadsword",
    "tier": 3,
    "ranks": [{"effects": {"damage": 1}}, {"effects": {"damage": 3, "melee weapons": 1}}],
}


def test_a_thread_weapon_changes_itself_and_not_the_other_broadsword():
    talents = {"thread-weaving": 1, "melee-weapons": 4}
    who = veteran(talents, equipment={"broadsword": 1}, own={"thread_items": {"Fang": FANG}})
    who = after(who, GainThreadItem("Fang"), RaiseThread("Fang"), RaiseThread("Fang"))
    assert values(who, "legend_points") == (100_000 - 300 - 500,)
    assert values(who, "weapon_fang_damage_step", "weapon_broadsword_damage_step") == (6 + 5 + 3, 6 + 5)
    assert values(who, "talent_melee_weapons_rank") == (5,)
    assert ("Fang, thread rank 2", 3, "player's own") in parts(who, "weapon_fang_damage_step")
    assert "No further rank" in refusal(who, RaiseThread("Fang"))


def test_no_more_threads_than_ranks_of_thread_weaving():
    boots, bracers = "espagra-boots", "bracers-of-aras"
    who = after(
        veteran({"thread-weaving": 1}, {"thief": 4}),
        *map(GainThreadItem, (boots, bracers)),
        *map(LearnKey, (boots, bracers)),
        RaiseThread(boots),
    )
    with pytest.raises(Refusal, match="rank 1 allows 1 thread"):
        after(who, RaiseThread(bracers))
    assert values(after(who, DropThread(boots), RaiseThread(bracers)), "thread_bracers_of_aras_rank") == (1,)


def test_a_renamed_thread_item_keeps_its_forging():
    who = veteran(own={"thread_items": {"Fang": FANG}})
    who = after(who, GainThreadItem("Fang"), ForgeItem("broadsword", "Fang", 2))
    who = after(who, RenameOwnRow("thread_items", "Fang", "Briar"))
    assert not rules_of(who) and values(who, "weapon_briar_damage_step") == (6 + 5 + 2,)


def test_a_higher_ranks_power_replaces_its_lower_form():
    ranks = [{"about": "Leaps 2 yards."}, {"about": "It glows."}, {"about": "Leaps 4 yards."}]
    who = veteran(own={"thread_items": {"Orb": {"ranks": ranks}}}, past={"threads": {"Orb": 3}})
    assert lines(who, "Thread items")["Orb"].about == "Leaps 4 yards. It glows."


def test_a_campaigns_thread_items_cannot_be_found_unasked():
    rows = {"own": {THREAD_ITEMS.name: {"Mine": {}}}, "campaign": ours(house={THREAD_ITEMS.name: {"Secret": {}}})}
    who = veteran(**rows)
    assert "Secret" in THREAD_ITEMS.rows(who) and thread_items_to_find(who) == [*THREAD_ITEMS.packaged, "Mine"]

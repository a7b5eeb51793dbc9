"""Every thread item, against figures copied from the sources and never from our data."""

from rules.games.earthdawn.tables import ITEMS, THREAD_ITEMS
from rules.games.earthdawn.tables.effect_names import TARGETS
from rules.games.earthdawn.tables.thread_ranks import ThreadRank
from tests.rules.games.table_figures import each, first_cells, numbers, rows, slug

# The long-spear and the Orichalcum Shield are like no plain item, and have the nearest.
# Item | Without a thread | Circle for costs/most threads/Spell Defense/weight | Ranks | Those that need a key or a deed
THREADED = """
Bracers of Aras            | Trinket               | 5/3/14/6   | 5 | 1 3 5
Counterspell Staff         | Quarterstaff          | 5/2/16/4   | 6 | 1 2 3 4 5
Crystal Spear              | Spear                 | 5/2/18/3   | 8 | 1 2 3 5 7 8
Crystal Spell Box          | Trinket               | 5/2/15/3   | 7 | 1 3 5 7
Elemental Long-Spear       | Trispear              | 5/2/16/7   | 5 | 1 3 5
Espagra Boots              | Trinket               | 5/2/17/0   | 6 | 1 3 5 6
Espagra Saddle             | Trinket               | 5/2/14/24  | 8 | 1 3 5 7
Forest Robes               | Trinket               | 5/1/16/1   | 6 | 1 3 5 6
Frost Pouch                | Trinket               | 5/2/15/1   | 6 | 1 3 4 5
Lightning Mace             | Mace                  | 5/2/14/5   | 8 | 1 3 5 7 8
Naga-Scale Brooch          | Trinket               | 5/2/15/1   | 6 | 1 3 4 5
Orichalcum Shield          | Crystal raider shield | 13/1/18/15 | 6 | 1 3 5
Potion of Life             | Trinket               | 5/2/14/1   | 5 | 1 3
Puppet Familiar            | Trinket               | 9/2/15/5   | 7 | 1 3 5 7
Purse Ever Bountiful       | Trinket               | 5/5/14/1   | 6 | 1 3 5 6
Rapier of Wit              | Windling sword        | 13/2/16/1  | 5 | 1 3 5
Savage Hide                | Hide                  | 13/2/16/25 | 7 | 1 3 5 7
Silvered Shield            | Footman's shield      | 5/4/18/10  | 8 | 1 3 5 7 8
Spell Sword                | Broadsword            | 13/3/0/4   | 6 | 1 3 5 6
Spike Bomb                 | Trinket               | 5/2/14/1   | 7 | 1 3 5 6
Spike Gauntlets            | Trinket               | 5/2/14/4   | 8 | 1 3 5 7
Talisman Statue            | Trinket               | 5/2/15/5   | 6 | 1 3 5 6
Thorn Man Spear            | Spear                 | 5/1/15/3   | 4 | 1
Three-Axe                  | Battle-axe            | 5/2/16/6   | 5 | 1 3 5
War Helm of Landis         | Trinket               | 5/2/16/2.5 | 4 | 1 3
Whip of Defense            | Whip                  | 5/2/15/2   | 6 | 1 3 5
Windling Cup of Friendship | Trinket               | 5/5/16/1   | 8 | 1 2 3 5 7 8
Wrist Carver               | Dagger                | 5/2/14/1   | 6 | 1 3
"""

# Damage, armor and initiative include the plain item's own. The Silvered Shield starts with the first edition's
# penalty. The source's sixth rank of the Spike Gauntlets falls back to 2 by a slip. Bonuses that hold only at times,
# such as the whip's Physical Defense, are not here.
# Item | Figure | At each rank
THREAD_RANKS = """
Bracers of Aras      | Physical Defense | 1 2 2 2 2
Bracers of Aras      | Spell Defense    | 0 0 1 2 2
Counterspell Staff   | Spell Defense    | 1 1 1 1 1 1
Counterspell Staff   | Damage           | 4 5 5 6 6 7
Crystal Spear        | Damage           | 7 8 8 8 8 8 8 8
Crystal Spear        | Initiative       | 0 0 0 1 1 1 1 1
Elemental Long-Spear | Damage           | 10 10 11 12 13
Elemental Long-Spear | Initiative       | 0 2 2 2 2
Elemental Long-Spear | Riposte          | 0 0 0 1 1
Elemental Long-Spear | Wound Balance    | 0 0 0 0 1
Espagra Boots        | Avoid Blow       | 1 2 2 2 3 3
Espagra Boots        | Silent Walk      | 0 0 1 2 3 3
Forest Robes         | Spellcasting     | 1 1 1 1 1 1
Forest Robes         | Mystic Armor     | 0 1 2 2 3 3
Forest Robes         | Spell Defense    | 0 1 2 2 3 3
Lightning Mace       | Damage           | 7 7 8 8 8 8 9 9
Lightning Mace       | Physical Defense | 0 0 0 0 0 1 1 2
Lightning Mace       | Spell Defense    | 0 0 0 0 0 1 1 2
Naga-Scale Brooch    | Social Defense   | 0 0 1 1 1 2
Naga-Scale Brooch    | Hypnotize        | 0 0 0 0 1 2
Orichalcum Shield    | Physical Armor   | 6 6 7 7 8 8
Orichalcum Shield    | Mystic Armor     | 6 6 7 7 8 8
Orichalcum Shield    | Initiative       | -3 -2 -2 -1 -1 0
Orichalcum Shield    | Spell Defense    | 0 0 1 1 2 2
Rapier of Wit        | Damage           | 5 5 6 7 7
Rapier of Wit        | Taunt            | 0 2 2 2 2
Savage Hide          | Physical Armor   | 8 8 8 9 9 10 10
Savage Hide          | Mystic Armor     | 2 2 2 3 3 4 4
Savage Hide          | Initiative       | -1 0 0 0 0 0 0
Savage Hide          | Surprise Strike  | 0 0 0 0 1 1 3
Savage Hide          | Mystic Aim       | 0 0 0 0 1 1 3
Silvered Shield      | Physical Armor   | 5 5 5 5 5 5 5 5
Silvered Shield      | Mystic Armor     | 1 2 3 3 3 3 5 5
Silvered Shield      | Initiative       | -2 -2 -2 0 0 0 0 0
Silvered Shield      | Recovery         | 0 0 0 0 0 1 1 1
Spell Sword          | Damage           | 5 6 6 7 7 8
Spell Sword          | Physical Defense | 0 0 0 0 1 1
Spell Sword          | Spell Defense    | 0 0 0 0 1 1
Spike Gauntlets      | Physical Defense | 1 1 2 2 3 3 3 4
Spike Gauntlets      | Spell Defense    | 0 1 2 2 3 3 4 4
Spike Gauntlets      | Social Defense   | 0 0 0 0 0 0 1 2
Talisman Statue      | Spellcasting     | 1 1 1 1 1 1
Talisman Statue      | Thread Weaving   | 0 1 1 1 1 1
Talisman Statue      | Spell Defense    | 0 0 1 2 2 2
Talisman Statue      | Mystic Armor     | 0 0 0 0 2 2
Thorn Man Spear      | Damage           | 7 8 9 10
Three-Axe            | Damage           | 10 11 11 12 12
War Helm of Landis   | Physical Armor   | 1 1 1 2
War Helm of Landis   | Social Defense   | 1 2 2 2
War Helm of Landis   | Spell Defense    | 0 0 1 1
Whip of Defense      | Damage           | 4 4 4 5 5 5
Whip of Defense      | Spell Defense    | 0 0 1 1 2 3
Wrist Carver         | Damage           | 3 3 4 4 5 5
"""


def ranks_of(name):
    return [ThreadRank.of(rank) for rank in THREAD_ITEMS.packaged[slug(name)].ranks]


@each(THREADED)
def test_thread_items(row):
    name, plain, figures, count, keyed = row
    item, ranks = THREAD_ITEMS.packaged[slug(name)], ranks_of(name)
    assert ITEMS.packaged[item.item].label == plain
    found = ((1, 5, 9, 13)[item.tier - 1], item.max_threads, item.spell_defense)
    assert (*found, item.weight or ITEMS.packaged[item.item].weight) == tuple(map(float, figures.split("/")))
    assert len(ranks) == int(count) and all(rank.effects or rank.about for rank in ranks)
    assert tuple(number for number, rank in enumerate(ranks, 1) if rank.key) == numbers(keyed)


@each(THREADED)
def test_thread_ranks(row):
    def name_of(figure):
        target = slug(figure).replace("-", "_")
        return target if target in TARGETS else slug(figure)

    expected = {name_of(figure): numbers(totals) for name, figure, totals in rows(THREAD_RANKS) if name == row[0]}
    plain = ITEMS.packaged[slug(row[1])]
    own = {
        "damage": plain.damage,
        "physical_armor": plain.physical,
        "mystic_armor": plain.mystic,
        "initiative": -plain.initiative,
    }
    held, by_rank = {}, []
    for rank in ranks_of(row[0]):
        held = {**held, **rank.effects}
        by_rank.append(held)
    assert {name: tuple(own.get(name, 0) + at.get(name, 0) for at in by_rank) for name in held} == expected


def test_no_thread_item_goes_unchecked():
    assert (
        set(THREAD_ITEMS.packaged) == set(map(slug, first_cells(THREADED))) >= set(map(slug, first_cells(THREAD_RANKS)))
    )

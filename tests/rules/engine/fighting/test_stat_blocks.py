"""What the games' stat blocks share, and the block of a game of hit points and Armor Class."""

import pytest

from rules.catalogue import fighting_of
from rules.engine.actions.rolls import Roll
from rules.engine.actions.rounds import PassRound
from rules.engine.career import Hit
from rules.engine.career.conditions import StartCondition
from rules.engine.character.ledger import UNSTAMPED
from rules.engine.errors import BadData
from rules.engine.sheet import Fallen, Track
from rules.engine.sheet.roll_kinds import INITIATIVE, PLAIN, Purpose, RollKind, WeaponKind
from rules.fight.resolving import Do
from tests.rules.stat_blocks import after, lines
from tests.support.characters import GAMES, LoadedDice
from tests.support.fights import Bout
from tests.support.samples import blank_fullplate_hero, opponent

WOLF = {"name": "Wolf", "hit_points": 10, "armor_class": 13}


def test_a_stat_block_shows_its_figures():
    wolf = opponent("fullplate", **WOLF, about="Wet.")
    assert lines(wolf, "Figures") == {"Hit Points": "10", "Armor Class": "13"}
    assert [(line.label, line.text) for line in wolf.sheet.glance] == [("Armor Class", "13")]
    assert wolf.sheet[:3] == ("Wolf", "Stat block", "FullPlate") and lines(wolf, "Notes") == {"Stat block": "Wet."}
    assert wolf.block.source == "" and not fighting_of("fullplate").creatures.packaged


@pytest.mark.parametrize(("damage", "fallen"), [(9, None), (10, Fallen.DOWN)])
def test_it_is_down_without_hit_points(damage, fallen):
    wolf = after(opponent("fullplate", **WOLF), Hit(damage))
    assert wolf.sheet.tracks == (Track("Damage", damage, 10, "taken", fallen=fallen),)


@pytest.mark.parametrize("game", GAMES)
def test_one_without_figures_never_falls(game):
    ghost = after(opponent(game), fighting_of(game).hit(9999, "none"))
    assert ghost.sheet.tracks == (Track("Damage", 9999, None, "taken"),) and not ghost.sheet.rollables


@pytest.mark.parametrize("typed", ["immune", "Immune", "none", "NA", "—"])
def test_a_books_word_for_no_figure_is_none(typed):
    assert opponent("fullplate", hit_points=typed).block.hit_points == 0


def test_conditions_and_rounds_work_on_a_stat_block():
    bout = Bout(blank_fullplate_hero(name="Al"), against=[WOLF], begins=False)
    bout.do("Wolf", Do(StartCondition("Cover", {"armor_class": 2}, 2))).do("Wolf", Do(PassRound()))
    assert (bout.value("Wolf", "armor_class"), bout["Wolf"].sheet.round) == (15, 2)
    assert bout.conditions("Wolf") == {"Cover": 1}
    assert bout.do("Wolf", Do(PassRound())).read_by() == ["Wolf: Round 3.", "Wolf: Ended: Cover."]


def test_each_roll_of_a_stat_block_has_its_kind_and_an_attack_leads_to_its_own_damage():
    attacks = [
        {"name": "Glare", "attack": 8},
        {"name": "Bite", "attack": "d20+1", "damage": 4},
        {"name": "Fire", "damage": 6},
    ]
    rat = opponent("fullplate", initiative=10, attacks=attacks, tests={"sniffing": 12})
    rolls = rat.sheet.rollables
    attack, damage = RollKind(Purpose.ATTACK, WeaponKind.MELEE), RollKind(Purpose.DAMAGE, WeaponKind.MELEE)
    assert [(each.label, each.kind, each.leads_to and rolls[each.leads_to].label) for each in rolls.values()] == [
        ("Initiative", INITIATIVE, ""),
        ("Glare attack", attack, ""),
        ("Bite attack", attack, "Bite damage"),
        ("Bite damage", damage, ""),
        ("Fire damage", damage, ""),
        ("Sniffing", PLAIN, ""),
    ]
    assert list(lines(rat, "Rolls").values()) == ["1D10", "1D8", "1D20+1", "1D4", "1D6", "1D12"]
    assert rat.apply(Roll("initiative"), LoadedDice(7), UNSTAMPED)[1].message == "Initiative: 7 (D10: 7)."


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("typed", "attacks"),
    [
        ("Tail whip 12 9", [{"name": "Tail whip", "attack": "12", "damage": "9"}]),
        ("Bite 12/9 | Glare", [{"name": "Bite", "attack": "12", "damage": "9"}, {"name": "Glare"}]),
        ("Old dagger D20+1 d4 + 1", [{"name": "Old dagger", "attack": "D20+1", "damage": "d4 + 1"}]),
    ],
)
def test_an_attack_is_typed_as_its_name_and_its_rolls(game, typed, attacks):
    shape = fighting_of(game).creatures.record.fields["attacks"]
    assert list(shape.parse(typed)) == attacks and shape.to_text(attacks) == typed.replace("/", " ")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "attack", [{"name": "Breath", "damage": "9"}, {"name": "Claw 2", "attack": "8", "damage": "9"}]
)
def test_an_attack_with_damage_alone_or_a_number_in_its_name_survives_the_form(game, attack):
    shape = fighting_of(game).creatures.record.fields["attacks"].item
    assert {key: text for key, text in shape.parse(shape.to_text(attack)).items() if text} == attack


@pytest.mark.parametrize("game", GAMES)
def test_a_huge_number_with_leading_zeros_is_refused(game):
    with pytest.raises(BadData, match="initiative"):
        opponent(game, initiative="0000000010000")

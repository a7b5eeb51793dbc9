"""Each spell's figures, as the sheet shows them."""

from rules.games.earthdawn.events.health import Wound
from tests.support.adepts import veteran, wizard, wizard_with_own_spell
from tests.support.characters import cells, parts, recorded, values


def test_the_spells_on_the_sheet():
    who = wizard(spells=["multi-mind-dagger", "animate-spirit-object", "ignite", "dispel-magic"])
    assert list(cells(who, "Spells").items()) == [
        ("Dispel Magic", ["1", "1", "6/13", "special", "30 yd", "1 round", "step 9"]),
        ("Ignite", ["1", "0", "-/11", "SD", "2 yd", "1 round", "lights flammables"]),
        ("Animate Spirit Object", ["5", "3", "10/19", "9", "25 yd", f"{3 * 10} min", f"step {9 + 5}"]),
        ("Multi-Mind Dagger", ["6", "?", "9/22", "special", "16 yd", "1 round", f"step {9 + 2} mystic"]),
    ]
    assert parts(who, "spell_animate_spirit_object_duration") == [
        ("Spellcasting rank", 3, ""),
        ("Animate Spirit Object, rank × 10", 27, ""),
    ]
    assert parts(wizard(), "spell_astral_sense_duration")[1] == ("Astral Sense", 10, "")


def test_an_effect_goes_by_willforce_and_a_duration_by_the_spellcasting_rank():
    who = wizard(talents={"willforce": 4})
    assert values(who, "spell_astral_sense_step", "spell_astral_sense_duration") == (9 + 4 + 6, 0 + 10)
    assert values(recorded(who, Wound(), Wound()), "spell_astral_sense_step") == (19 - 1,)
    ringed = wizard(own={"items": {"Ring": {"effects": {"spell_effect": 2}}}}, equipment=["Ring"])
    assert values(ringed, "spell_astral_sense_step", "willpower_step") == (9 + 6 + 2, 9)
    odd = wizard_with_own_spell(effect="Will-2 {cold}", duration="Rank {moons}")
    assert cells(odd, "Spells")["Hex"][-2:] == ["3 {moons}", "step 7 {cold}"]


def test_one_hour_is_singular():
    assert cells(veteran({"spellcasting": 1}, spells=["mental-library"]), "Spells")["Mental Library"][-2] == "1 hour"

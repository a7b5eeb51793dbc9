"""Fights in which everyone does anything."""

from rules.catalogue import data_of, fighting_of
from rules.engine.actions.rounds import SwitchCondition
from rules.engine.career.conditions import StartCondition
from rules.engine.rolling import Attempt
from rules.fight import GM, choices
from rules.fight.resolving import Do, Heal, Hurt
from rules.fight.running import Award, Hide, Join, Remove, RollInSecret
from rules.fight.turns import EndRound, EndTheFight, NextTurn, RollInitiative, SetInitiative
from tests.support.characters import random_character
from tests.support.fights import thief, warrior, wizard
from tests.support.samples import encounter

_BRUTE = {"name": "Brute", "initiative": "d20", "attacks": [{"name": "Club", "attack": "d20", "damage": "d6"}]}
_BRUTE |= {"physical_defense": 7, "spell_defense": 7, "social_defense": 7, "death_rating": 30}


_AIMED = ("taunt", "stopping-aim", "battle-shout", "winning-smile")
_TALENTS = ("anticipate-blow", "maneuver", "temper-other", "fire-heal", "spirit-dodge", "second-weapon")
_SPELLS = ("iron-hand", "vines", "dodge-boost", "aura-strike", "wall-walker", "hair-frenzy")
_THINGS = ("healing-potion", "desperate-blow", "last-chance-salve", "absorb-blow", "booster-potion", "death-cheat")


def _adepts(seed):
    talent, spell, thing = (each[seed % len(each)] for each in (_TALENTS, _SPELLS, _THINGS))
    ada = warrior({"taunt": 2, "riposte": 1, talent: 2}, equipment=["broadsword", "dagger", "hardened-leather", thing])
    ysa = wizard(("mind-dagger", spell), {"spell-matrix-2": 4}, established={"circles": {"wizard": 4}})
    return ada, ysa, thief({"resist-taunt": 2, "surprise-strike": 1}, equipment=["short-sword", thing])


def party_of(game, seed):
    if game == "earthdawn":
        return [*_adepts(seed), random_character(game, seed, 5).renamed("Eve")]
    return [random_character(game, seed + at).renamed(name) for at, name in enumerate(("Ada", "Ysa", "Tam"))]


def _newcomers(game, rng):
    listed = [{"creature": name} for name in fighting_of(game).creatures.packaged]
    made = {"character": data_of(random_character(game, rng.randrange(3)).renamed("Foe"))}
    rivals = [{"character": data_of(thief(dict.fromkeys(_AIMED, 5)).renamed("Rival"))}] if game == "earthdawn" else []
    newcomer = rng.choice([rng.choice(listed or [_BRUTE]), rng.choice([_BRUTE, made, *rivals, *rivals])])
    data = {**newcomer, "count": rng.randint(1, 2), "hidden": rng.random() < 0.4}
    return Join(encounter(data, game=game).opponents)


def _a_choice(fight, fighter, by_gm, rng):
    offered = choices(fight, fighter.id, by_gm=by_gm)
    urgent = [each for each in offered if each.is_answer or (each.test is None and not each.ways)]
    aimed = [each for each in offered if each.targets]
    magic = [each for each in offered if each.group in ("Spells at hand", "Things to use", "Talents and skills")]
    spells = [each for each in magic if each.id.startswith("spell:")]
    choice = rng.choice(rng.choice([offered, urgent, urgent, aimed, magic, spells or aimed]) or offered)
    targets = rng.sample(choice.targets, min(len(choice.targets), rng.choice([0, 1, 1, 1, 2])))
    attempt = rng.choice([Attempt()] * 4 + [Attempt(total=rng.randint(1, 25)), Attempt(7), Attempt(modifier=2)])
    return choice.at(*(each.id for each in targets)).trying(attempt)


def any_play(fight, rng, *, keeps_to_turns=False):
    """A fighter, a play, and whether the GM makes it. It may well be refused."""
    fighter = rng.choice(list(fight.fighters.values()))
    by_gm = fighter.is_opponent or rng.random() < 0.2
    if not fight.opponents or (len(fight.opponents) < 6 and rng.random() < 0.05):
        return GM, _newcomers(fight.game, rng), True
    if rng.random() < 0.45 and fighter.body.moves:
        return fighter.id, _a_choice(fight, fighter, by_gm, rng), by_gm
    if rng.random() < 0.6:
        breaks = [] if keeps_to_turns else [EndRound(), EndTheFight()]
        return (
            GM,
            rng.choice([*[NextTurn()] * 12, RollInitiative(), RollInSecret(rng.random() < 0.3), Award(0, 5), *breaks]),
            True,
        )
    conditions = [Do(SwitchCondition("Defensive stance")), Do(StartCondition("Dazed", rounds=rng.randint(1, 2)))]
    others = [Hurt(rng.randint(1, 14)), Heal(20), SetInitiative(rng.randint(1, 20)), Hide(rng.random() < 0.5), Remove()]
    return fighter.id, rng.choice([*conditions, *others]), by_gm

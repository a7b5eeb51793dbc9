"""The things that an adept can use, as moves."""

from rules.engine.actions.context import Action
from rules.engine.fighting.moves import Impact, Move, Reach
from rules.engine.rolling import Attempt
from rules.engine.sheet import Sheet
from rules.engine.words import as_sentence, joined
from rules.games.earthdawn.actions.things import TakeEffect, UseItem
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.item_effects import Power, powers_of
from rules.games.earthdawn.adept.possessions import Identity, Possession


def use_id(identity: Identity, which: int) -> str:
    return f"use {which} {identity.item} {identity.name}"


def _move(held: Possession, which: int, power: Power, sheet: Sheet) -> Move:
    usage = power.usage
    can_be_given = usage.shared and not usage.scales and not sheet.fallen

    def use(attempt: Attempt, is_aimed: bool) -> Action:
        times = attempt.how_many if usage.scales and attempt.how_many is not None else 1
        if usage.against_foes:
            return UseItem(held.identity, which, times, foes=attempt.foes)
        return UseItem(held.identity, which, times, is_given=is_aimed)

    figures = as_sentence(usage.text[:1].upper() + usage.text[1:]) if usage.text else ""
    left = f"You have {held.amount}." if usage.spent else ""
    move = Move(
        use_id(held.identity, which),
        power.label,
        use,
        impact=Impact(is_friendly=True) if can_be_given else None,
        about=joined(" ", figures, "" if usage.shared and figures else power.about, left),
        counts="Times" if usage.scales else "",
        for_targets=TakeEffect(power),
        seen=f"Uses {held.label}." if usage.shared else "",
    )
    return move._replace(impact=Impact(Reach.SEVERAL), for_targets=None) if usage.against_foes else move


def thing_moves(adept: Adept, sheet: Sheet) -> list[Move]:
    return [
        _move(held, which, power, sheet)
        for held in adept.belongings()
        for which, power in enumerate(powers_of(adept.character, held, adept.threads.get(held.pattern, 0)))
    ]

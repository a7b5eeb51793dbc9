"""What an adept's ledger may hold, and under which keys."""

from rules.engine.events import EventKind
from rules.engine.history import LedgerRules
from rules.engine.shapes import COUNT, LABEL, Flag, Number, Text, Whole
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.events.goods import NameItem, ReadyItem, SilverChange, StowItem, Trade
from rules.games.earthdawn.events.health import Injury, NewDay, Recovery, Strain, Wound, WoundHealed
from rules.games.earthdawn.events.karma import BuyKarma, Exertion, SpendKarma
from rules.games.earthdawn.events.legend import (
    AwardLegend,
    GainCircle,
    LearnSpell,
    RaiseArtisan,
    RaiseAttribute,
    RaiseKnowledge,
    RaiseTalent,
)
from rules.games.earthdawn.tables import ATTRIBUTE, ITEMS, SPELLS, TALENTS

_SILVER = Number(-9_999_999, 9_999_999)

LEDGER_RULES = LedgerRules(
    Adept,
    EventKind("hit", "Damage taken", Injury, amount=COUNT, wound=Flag()),
    EventKind("wound", "Wound", Wound),
    EventKind("strain", "Strain", Strain, amount=COUNT),
    EventKind("recovery", "Recovery Test", Recovery, amount=COUNT),
    EventKind("wound-healed", "Wound healed", WoundHealed),
    EventKind("new-day", "New day", NewDay),
    EventKind("test", "Test", Exertion, what=LABEL, strain=Whole(0, 99), karma=Whole(0, 99)),
    EventKind("karma-spent", "Karma spent", SpendKarma, amount=COUNT),
    EventKind("karma-bought", "Karma bought", BuyKarma, amount=COUNT),
    EventKind("silver", "Silver", SilverChange, amount=Number(_SILVER.low, _SILVER.high, may_be_zero=False)),
    EventKind(
        "item",
        "Item",
        Trade,
        what=ITEMS.choice,
        amount=Whole(-999, 999, may_be_zero=False),
        silver=_SILVER,
        name=Text(),
    ),
    EventKind("item-named", "Item named", NameItem, what=ITEMS.choice, name=LABEL),
    EventKind("item-stowed", "Stowed", StowItem, what=ITEMS.choice, name=Text()),
    EventKind("item-readied", "Readied", ReadyItem, what=ITEMS.choice, name=Text()),
    EventKind("spell", "Spell learned", LearnSpell, what=SPELLS.choice),
    EventKind("legend", "Legend Points awarded", AwardLegend, amount=Whole(1, 99_999_999)),
    EventKind("talent", "Talent rank", RaiseTalent, what=TALENTS.choice),
    EventKind("knowledge", "Knowledge rank", RaiseKnowledge, what=LABEL),
    EventKind("artisan", "Artisan rank", RaiseArtisan, what=LABEL),
    EventKind("attribute", "Attribute increase", RaiseAttribute, what=ATTRIBUTE),
    EventKind("circle", "New circle", GainCircle),
)

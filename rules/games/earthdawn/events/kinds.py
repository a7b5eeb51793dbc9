"""What an adept's ledger may hold, and under which keys."""

from rules.engine.career.conditions import CONDITION_SHAPES, ROUNDS
from rules.engine.character.events import EventKind
from rules.engine.schema.shapes import COUNT, LABEL, Blankable, Flag, OneOf, Text, Whole
from rules.games.earthdawn.events import legend
from rules.games.earthdawn.events.goods import (
    FORGED_STEPS,
    ForgeItem,
    ItemUsed,
    NameItem,
    ReadyItem,
    SilverChange,
    StowItem,
    Trade,
)
from rules.games.earthdawn.events.health import (
    Exertion,
    Injury,
    NewDay,
    Recovery,
    Strain,
    Treatment,
    Wound,
    WoundHealed,
)
from rules.games.earthdawn.events.karma import BuyKarma, SpendKarma
from rules.games.earthdawn.events.magic import Attune, BeginSpell, CastSpell, EmptyMatrix, LearnSpell, WeaveThread
from rules.games.earthdawn.events.threads import DropThread, GainThreadItem, LearnKey, RaiseThread
from rules.games.earthdawn.money import Coins
from rules.games.earthdawn.tables import ATTRIBUTE, DISCIPLINES, ITEMS, KNACKS, SPELLS, TALENTS, THREAD_ITEMS

_FEW = Whole(0, 99)
_TRADED = Whole(-999, 999, may_be_zero=False)
_WAY = OneOf("way", ("matrix", "raw", "grimoire"))
_SILVER = Coins(-9_999_999, 9_999_999)

KINDS = (
    EventKind("hit", "Damage taken", Injury, amount=COUNT, wound=Flag()),
    EventKind("wound", "Wound", Wound),
    EventKind("strain", "Strain", Strain, amount=COUNT),
    EventKind("recovery", "Recovery Test", Recovery, amount=COUNT, karma=_FEW),
    EventKind("wound-healed", "Wound healed", WoundHealed),
    EventKind("treatment", "Treatment", Treatment, what=LABEL, wounds=_FEW, healed=Whole(0, 9999), recovery=Flag()),
    EventKind("new-day", "New day", NewDay),
    EventKind(
        "test",
        "Test",
        Exertion,
        what=LABEL,
        strain=_FEW,
        karma=_FEW,
        recovery=Flag(),
        healed=Whole(0, 9999),
        condition=Text(),
        **CONDITION_SHAPES,
    ),
    EventKind("karma-spent", "Karma spent", SpendKarma, amount=COUNT),
    EventKind("karma-bought", "Karma bought", BuyKarma, amount=COUNT),
    EventKind("silver", "Silver", SilverChange, amount=Coins(_SILVER.low, _SILVER.high, may_be_zero=False)),
    EventKind("item", "Item", Trade, what=ITEMS.choice, amount=_TRADED, silver=_SILVER, name=Text()),
    EventKind("item-used", "Used", ItemUsed, what=ITEMS.choice, name=Text(), spent=Flag(), strain=_FEW),
    EventKind("item-named", "Item named", NameItem, what=ITEMS.choice, name=LABEL),
    EventKind("item-forged", "Forged", ForgeItem, what=ITEMS.choice, name=LABEL, amount=FORGED_STEPS, silver=_SILVER),
    EventKind("item-stowed", "Stowed", StowItem, what=ITEMS.choice, name=Text()),
    EventKind("item-readied", "Readied", ReadyItem, what=ITEMS.choice, name=Text()),
    EventKind("spell", "Spell learned", LearnSpell, what=SPELLS.choice),
    EventKind("attuned", "Attuned", Attune, what=SPELLS.choice, matrix=TALENTS.choice, strain=_FEW, karma=_FEW),
    EventKind("spell-begun", "Spell begun", BeginSpell, what=SPELLS.choice, way=_WAY, threads=_FEW),
    EventKind("thread-woven", "Thread woven", WeaveThread, what=SPELLS.choice, karma=_FEW),
    EventKind(
        "spell-cast",
        "Spell cast",
        CastSpell,
        what=SPELLS.choice,
        karma=_FEW,
        rounds=ROUNDS,
        lasts=Text(),
        on_self=Flag(),
    ),
    EventKind("matrix-emptied", "Matrix emptied", EmptyMatrix, what=Blankable(TALENTS.choice)),
    EventKind("legend", "Legend Points awarded", legend.AwardLegend, amount=Whole(1, 99_999_999)),
    EventKind("talent", "Talent rank", legend.RaiseTalent, what=TALENTS.choice),
    EventKind("knowledge", "Knowledge rank", legend.RaiseKnowledge, what=LABEL),
    EventKind("artisan", "Artisan rank", legend.RaiseArtisan, what=LABEL),
    EventKind("attribute", "Attribute increase", legend.RaiseAttribute, what=ATTRIBUTE),
    EventKind("skill", "Skill rank", legend.RaiseSkill, what=TALENTS.choice),
    EventKind("knack", "Knack", legend.LearnKnack, what=KNACKS.choice, self_taught=Flag()),
    EventKind("circle", "New circle", legend.GainCircle, what=Blankable(DISCIPLINES.choice), silver=_SILVER),
    EventKind("discipline", "New discipline", legend.TakeUpDiscipline, what=DISCIPLINES.choice),
    EventKind("legend-spent", "Legend Points spent", legend.SpendLegend, amount=Whole(1, 99_999_999)),
    EventKind("thread-item", "Thread item", GainThreadItem, what=THREAD_ITEMS.choice, silver=_SILVER),
    EventKind("key-knowledge", "Key knowledge", LearnKey, what=THREAD_ITEMS.choice),
    EventKind("thread", "Thread rank", RaiseThread, what=THREAD_ITEMS.choice),
    EventKind("thread-dropped", "Thread dropped", DropThread, what=THREAD_ITEMS.choice),
)

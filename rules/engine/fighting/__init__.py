"""What a game supplies to a fight. Its folder has a `fighting.py` with `FIGHTING`, unless these defaults serve."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Generic, TypeVar

from rules.engine.actions.context import Action
from rules.engine.actions.entries import RecordEvent
from rules.engine.actions.rolls import Roll
from rules.engine.career import Career, Hit, MoneyChange
from rules.engine.career.conditions import EndFight, NextRound
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.fighting import stat_blocks
from rules.engine.fighting.moves import Blow, Impact, Manner, Move, Reaction
from rules.engine.fighting.stat_blocks import Listing, PlainBlock, StatBlock, derive_plain_block
from rules.engine.rolling import Attempt
from rules.engine.schema.shapes import OneOf
from rules.engine.sheet import Rollable, Sheet
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import Purpose
from rules.engine.tables import Table

B = TypeVar("B", bound=StatBlock)

NO_ARMOR = "none"


class Fighting(Generic[B]):
    creatures: Table[B]
    """The game's stat blocks."""
    former_keys: Mapping[str, str] = MappingProxyType({})
    """For keys that encounter files of release 1.2 have in a stat block, the keys that stand for them."""
    defense = "armor_class"
    """The id of the value that an attack is usually tested against."""
    armor: OneOf | None = None
    """The kinds of armor that a hit can meet, if any lessens damage."""
    usual_armor = NO_ARMOR
    about_armor = ""
    """Which hits meet armor, where the kinds' names don't say."""
    money_name = "Money"
    strength_name = "Level"
    """What a stat block's strength is counted in."""
    has_karma = False
    """Whether a roll can be made `with_karma`."""
    round_enders: tuple[type[AnyEvent], ...] = (NextRound, EndFight)
    """The events that end a round, or all the rounds of a fight."""

    def derive_block(self, block: B, career: Career, sheet: SheetBuilder) -> None:
        raise NotImplementedError

    def listing(self, block: B) -> Listing:
        return Listing(block.about)

    def award_for(self, block: B) -> int:
        """The points that overcoming it is worth."""
        return 0

    # Actions

    def test(self, test: Rollable, attempt: Attempt, is_aimed: bool = False) -> Action:
        return Roll(test, attempt.difficulty, attempt.how_many or 1, attempt.modifier, attempt.total)

    def hit(self, damage: int, armor: str, note: str = "", manner: Manner = Manner.HARM) -> Action:
        return RecordEvent(Hit(damage), note)

    def pay(self, amount: float) -> AnyEvent:
        return MoneyChange(amount)

    # Moves

    def moves(self, character: Character, sheet: Sheet) -> Sequence[Move]:
        return [self.move_of(test, character, sheet) for test in sheet.rollables.values()]

    def moves_of_block(self, block: B, character: Character, sheet: Sheet) -> Sequence[Move]:
        return self.moves(character, sheet)

    def attacks_a_round(self, sheet: Sheet) -> int:
        return 1

    def getting_up(self, character: Character, sheet: Sheet) -> Action | None:
        """What one who lies on the ground spends a turn on."""
        return None

    def move_of(self, test: Rollable, character: Character, sheet: Sheet) -> Move:
        return Move(test.id, test.label, partial(self.test, test), test, None, self.impact_of(test, character, sheet))

    def impact_of(self, test: Rollable, character: Character, sheet: Sheet) -> Impact | None:
        armor = test.armor or self.usual_armor
        if test.kind.purpose is Purpose.DAMAGE:
            return Impact(blow=Blow(armor=armor))
        blow = None
        if test.leads_to or test.damage:
            blow = Blow((test.leads_to,) if test.leads_to else (), test.damage, armor)
        if test.kind.purpose is Purpose.ATTACK:
            return Impact(against=test.against or self.defense, blow=blow)
        return Impact(blow=blow) if blow else None

    # Between two fighters

    def defense_of(self, value_id: str, sheet: Sheet, *, is_oneself: bool) -> int | None:
        return sheet.values[value_id].whole if value_id in sheet.values else None

    def defeats_armor(self, striker: Character, total: int, difficulty: int) -> bool:
        """Whether a result that was rolled for something else, as a riposte's is, gets past armor."""
        return False

    def modifier_against(self, test: Rollable, target: Sheet) -> int:
        """What the target's state adds to a test that is aimed at it."""
        return 0

    def modifier_for(self, test: Rollable, maker: Character, target: Sheet) -> int:
        """What the target's state adds to the tests of this one maker."""
        return 0

    def attempt_at(self, test: Rollable, attempt: Attempt, sheet: Sheet) -> Attempt:
        """The attempt with what its maker, whose sheet that is, has against its `foes` alone."""
        return attempt

    def why_not(self, move: Move, character: Character, sheet: Sheet, foes: Sequence[str]) -> str:
        """What keeps one who has not fallen from making the move at those foes."""
        return ""

    def blow_by(self, test: Rollable, blow: Blow, striker: Character) -> Blow:
        """The blow as it is once that roll has been chosen for it."""
        return blow

    def reactions(self, defender: Character, sheet: Sheet, attack: Rollable, attacker: Sheet) -> Sequence[Reaction]:
        return ()

    def outcome_of(self, blow: Blow, amount: int, striker: Character, sheet: Sheet, target: Sheet) -> Sequence[Action]:
        """What a blow that has a `cause` does to one target. The `sheet` is the striker's."""
        return ()

    def outcome_of_block(
        self, block: B, blow: Blow, amount: int, striker: Character, sheet: Sheet, target: Sheet
    ) -> Sequence[Action]:
        return self.outcome_of(blow, amount, striker, sheet, target)

    def is_worth_karma(self, test: Rollable, character: Character, sheet: Sheet) -> bool:
        """Whether its maker may want to spend something on the roll, so that it is not made for them."""
        return False


class PlainFighting(Fighting[PlainBlock]):
    """For a game of hit points and Armor Class."""

    creatures = Table(stat_blocks.__file__, "creatures", "stat block", PlainBlock)
    former_keys = MappingProxyType({"death_rating": "hit_points", "physical_defense": "armor_class"})

    def derive_block(self, block: PlainBlock, career: Career, sheet: SheetBuilder) -> None:
        derive_plain_block(block, career, sheet, ("armor_class",))

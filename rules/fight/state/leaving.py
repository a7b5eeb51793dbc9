"""What becomes of the turn and of open questions when fighters leave, or the party goes on to another fight."""

from collections.abc import Collection

from rules.engine.character.ledger import GM
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.questions import DamageOwed, DodgeOffered, Question, RollOwed, others_in
from rules.fight.state.reports import Happening, Report
from rules.fight.state.secrecy import secrecy_of


def reports_of_dropping(fight: Fight, asked: Fighter, questions: Collection[Question], why: str) -> list[Report]:
    """A report for each hit among the questions, since its blow will never be dealt."""
    party, reports = {each.id for each in fight.party}, []
    for question in questions:
        if not isinstance(question, RollOwed):
            text = f"{question.strike.label} comes to nothing: {why}."
            is_the_partys = not asked.is_opponent or not party.isdisjoint(others_in(question))
            secrecy = secrecy_of(fight, asked, (), concerns_the_party=is_the_partys)
            seen = text if is_the_partys else ""
            reports.append(Report(Happening.NOTE, text, seen, asked.id, asked.name, secrecy=secrecy, by=GM))
    return reports


def _is_void(question: Question, fight: Fight) -> bool:
    if isinstance(question, DodgeOffered):
        return question.strike.striker not in fight.fighters
    return isinstance(question, DamageOwed) and fight.fighters.keys().isdisjoint(question.targets)


def without_fighters(fight: Fight, gone: Collection[Fighter]) -> tuple[Fight, list[Report]]:
    """The fight without them, and with no turn or question that waits on anyone who is not in it."""
    why, ids = "a fighter has left", {each.id for each in gone}
    reports = [report for each in gone for report in reports_of_dropping(fight, each, each.questions, why)]
    fight = fight._replace(fighters={each.id: each for each in fight.fighters.values() if each.id not in ids})
    for fighter in fight.fighters.values():
        questions = fighter.standing.questions
        if void := [each for each in questions if _is_void(each, fight)]:
            reports += reports_of_dropping(fight, fighter, void, why)
            fight = fight.with_standing(fighter.id, questions=tuple(each for each in questions if each not in void))
    return fight.with_the_turn_passed() if fight.turn and fight.turn not in fight.fighters else fight, reports


def with_the_party_of(earlier: Fight, fight: Fight) -> Fight:
    """Absence goes with the party, as does a question that involves no opponent, such as an owed Knockdown."""
    party = {each.id for each in earlier.party}
    for fighter_id in party & fight.fighters.keys():
        waiting = (each for each in fight.fighters[fighter_id].questions if not party.issuperset(others_in(each)))
        was = earlier.fighters[fighter_id].standing
        brought = (each for each in was.questions if party.issuperset(others_in(each)))
        fight = fight.with_standing(fighter_id, questions=(*waiting, *brought), is_absent=was.is_absent)
    return fight

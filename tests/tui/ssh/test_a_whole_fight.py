"""Three rounds of a warrior, a wizard and a thief against four opponents, over SSH, worked by hand.

`tests/support/fights.py` has everyone's figures. No number is typed.
"""

from contextlib import ExitStack

from rules.catalogue import data_of
from saves import toml
from saves.library import Library, writing
from tests.support.fights import GOB, thief, warrior, wizard
from tests.support.ssh import Server, eventually
from tests.support.terminal import CHARWRIGHT, DOWN, ENTER, Terminal, ctrl

SIZE = (110, 36)
# Each process of the program imports this at its start.
LOADED_DICE = """
import pathlib, random

def randint(self, low, high, fair=random.Random.randint, path=pathlib.Path({path!r})):
    face, *others = path.read_text().split() or [fair(self, low, high)]
    path.write_text(" ".join(others))
    assert low <= int(face) <= high
    return int(face)

random.Random.randint = randint
"""


class Evening:
    def __init__(self, home, stack):
        self.dice = home / "dice"
        self.dice.write_text("")
        (home / "sitecustomize.py").write_text(LOADED_DICE.format(path=str(self.dice)))
        server = stack.enter_context(Server(home, PYTHONPATH=str(home)))
        self.library = Library(server.library)
        for who in (warrior(), wizard(), thief()):
            server.invite(who.name.lower())
            (folder := server.library / "players" / who.name.lower()).mkdir(parents=True)
            writing.save(self.library, who, folder / "hero.toml")
        opponents = [{**GOB, "count": 3}, {"name": "Hexer", "character": data_of(wizard(["mind-dagger"]))}]
        (server.library / "encounters").mkdir()
        self.encounter = server.library / "encounters/ford.toml"
        self.encounter.write_bytes(toml.dumps({"game": "earthdawn", "name": "Ford", "opponents": opponents}))
        self.gm = stack.enter_context(Terminal([CHARWRIGHT, "table"], server.env, (110, 50)))
        self.gm.expect("Tonight").send(ctrl("o"), "2").expect("Hexer")
        connect = (server.connect(name, "open hero --step play", size=SIZE) for name in ("ada", "ysa", "tam"))
        self.players = [stack.enter_context(each) for each in connect]
        self.gm.expect("3 connected")

    def press(self, terminal, keys, faces, *logged):
        """At most four keys throw exactly those faces, and then the GM's screen has those texts."""
        assert len(keys) <= 4
        self.dice.write_text(" ".join(map(str, faces)))
        terminal.send(*keys)
        for text in logged:
            self.gm.expect(text)
        eventually(lambda: not self.dice.read_text())

    def turn_of(self, name):
        self.gm.send("t").until(lambda: any("★" in line and name in line for line in self.gm.screen.split("\n")), name)

    def roll_initiative(self, round_, *faces):
        for player, name, face in zip(self.players, ("Ada", "Ysa", "Tam"), faces, strict=True):
            player.expect(f"Round {round_}: roll initiative.").expect("▸ ! Initiative")
            self.press(player, " ", [face], f"{name} Initiative {face} ")

    def damage(self, name):
        character = self.library.open(self.library.root / "players" / name / "hero.toml").document
        return sum(getattr(entry.event, "damage", 0) + getattr(entry.event, "strain", 0) for entry in character.ledger)


def search(name):
    return "/", name


def first_round(evening):
    gm, (ada, ysa, tam), press = evening.gm, evening.players, evening.press
    press(gm, "i", [7, 5, 3, 2], "Round 1: roll initiative.")
    evening.roll_initiative(1, 9, 6, 4)
    evening.turn_of("Ada")
    # 8 hits a defense of 6. Of 14 damage 7 get through armor, which is a Wound, and Knockdown against 7 - 6 + 3.
    ada.expect("Your turn").expect("▸ Broadsword attack")
    press(ada, " 1", [5, 3, 7, 7], "Gob 1 Hit for 14, 7 stopped: 7 damage and a Wound!", "! Knockdown is owed")
    tam.expect("Gob 1: A Wound!")
    evening.turn_of("Gob 1")
    press(gm, [" ", ENTER], [3], "Knockdown 3 Failure against 4; D12: 3. Knocked down.")
    evening.turn_of("Ysa")
    ysa.expect("Your turn").send(*search("Iron Hand"))
    press(ysa, [ENTER], [3, 2], "Weaving Iron Hand 5 Average success against 5")
    evening.turn_of("Gob 2")
    # 10 hits Tam's 9, who is asked. A tie dodges, for 1 Strain.
    press(gm, [" ", ENTER, "2"], [8, 2], "Gob 2 → Tam Blow attack 10 Average success against 9")
    tam.expect("Hit by Gob 2").expect("▸ ! Avoid Blow")
    press(tam, " ", [5, 5], "Avoid Blow 10 Average success against 10")
    evening.turn_of("Tam")
    # Knocked down, the gob's defense is 3, against which 8 is Excellent and defeats armor: 7 + 9 reaches its 16.
    tam.expect("Your turn").expect("▸ Short sword attack")
    press(tam, " 1", [4, 4, 5, 4], "Gob 1 Hit for 9, 0 stopped", "Gob 1 Now unconscious.")
    evening.turn_of("Gob 3")
    press(gm, [" ", ENTER, "1"], [7], "Gob 3 → Ada Blow attack 7 Failure against 9")
    evening.turn_of("Hexer")
    # 7 reaches Ada's Spell Defense, and her Mystic Armor is 1.
    press(gm, [" ", ENTER, "1"], [4, 3, 4, 3], "Ada Hit for 7, 1 stopped: 6 damage.")


def second_round(evening):
    gm, (ada, ysa, tam), press = evening.gm, evening.players, evening.press
    press(gm, "t", [2, 4, 1], "Round 2: roll initiative.")
    evening.roll_initiative(2, 6, 7, 3)
    evening.turn_of("Ysa")
    ysa.expect("Your turn")
    press(ysa, " 2", [5, 4], "Ysa → Ada Casting Iron Hand 9 Average success against 7")
    ada.expect("[Iron Hand, 13 rounds]")
    evening.turn_of("Ada")
    # With Iron Hand the damage is step 15, a D20 and a D6. 24 - 7 reaches the gob's 16.
    ada.expect("Your turn")
    press(ada, " 1", [4, 4, 19, 5], "Gob 2 Hit for 24, 7 stopped: 17 damage and a Wound!", "Gob 2 Now unconscious.")
    evening.turn_of("Gob 3")
    # Tam's dodge fails, which knocks him down, and he has no armor.
    press(gm, [" ", ENTER, "2"], [8, 3], "Gob 3 → Tam Blow attack 11 Average success against 9")
    tam.expect("Hit by Gob 3").expect("▸ ! Avoid Blow")
    press(tam, " ", [2, 2, 4, 3], "Tam Hit for 7, 0 stopped: 7 damage.")
    evening.turn_of("Tam")
    evening.turn_of("Hexer")
    press(gm, [" ", ENTER, "3"], [4, 4], "Hexer → Ysa Casting Mind Dagger 8 Failure against 9")


def third_round(evening):
    gm, (ada, ysa, _), press = evening.gm, evening.players, evening.press
    press(gm, "t", [2, 1], "Round 3: roll initiative.")
    evening.roll_initiative(3, 8, 5, 4)
    evening.turn_of("Ada")
    # The Hexer's defense is 6, and she has no armor: 24 reaches her Unconsciousness Rating.
    ada.expect("Your turn")
    press(ada, [" ", DOWN, ENTER], [4, 4, 19, 5], "Hexer Now unconscious.")
    evening.turn_of("Ysa")
    # 16 is Excellent against 8, so Mystic Armor stops nothing of 8 + 7 + 5.
    ysa.expect("Your turn").send(*search("Mind Dagger"))
    press(ysa, [ENTER, "1"], [10, 1, 5, 8, 7, 5], "Gob 3 Hit for 20, 0 stopped", "Gob 3 Now unconscious.")
    press(gm, "f", [], "Ada Ended: Iron Hand.", "The fight is over.")


def test_three_rounds_against_four(tmp_path):
    with ExitStack() as stack:
        evening = Evening(tmp_path, stack)
        prepared = evening.encounter.read_bytes()
        for play in (first_round, second_round, third_round):
            play(evening)
        assert [evening.damage(name) for name in ("ada", "ysa", "tam")] == [6, 0, 1 + 1 + 7]
        assert evening.encounter.read_bytes() == prepared
        for player in evening.players:
            player.expect("The fight is over.")
            assert not any(
                secret in player.output
                for secret in (b"against 6; D10: 5", b"against 8; D10: 10", b"7 stopped", b"6/8/12")
            )

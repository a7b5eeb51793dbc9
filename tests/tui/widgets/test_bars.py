"""The title, the steps and the keys, at each width at which they change."""

from tests.support.stage import Stage, role_of
from tui.base.keys import Hint, bind
from tui.widgets.bars import KeyBar, StepBar, StepList, StepMark, TitleBar

SIX_STEPS = [StepMark(letter.upper() + letter * 3, ("", "text"), letter) for letter in "abcdef"]
MARKED = [
    StepMark("Race", ("✓", "good"), "race"),
    StepMark("Rank", ("✗", "bad"), "rank"),
    StepMark("Gear", ("", "text"), "gear"),
]


def test_the_title_leaves_out_the_facts_that_do_not_fit(play):
    stage = Stage(play(), TitleBar, 40).do("show", "Pip", ["Windling", "", "Earthdawn", "G\nM"], ("saved", "faint"))
    for line in (
        "Pip · Windling · Earthdawn · G M  saved",
        "Pip · Windling · Earthdawn       saved",
        "Pip · Windling · Earthdawn  saved",
        "Pip · Windling · G M       saved",
        "Pip  saved",
        "P…  saved",
    ):
        assert stage.sized(len(line)).lines == [line]


def test_the_title_follows_each_of_its_parts(play):
    stage = Stage(play(), TitleBar, 20).do("show", "Pip", ["Elf"], ("saved", "faint"))
    assert stage.do("show", "Bo", ["Elf"], ("saved", "faint")).lines == ["Bo · Elf       saved"]
    assert stage.do("show", "Bo", ["Ork"], ("saved", "faint")).lines == ["Bo · Ork       saved"]
    assert stage.do("show", "Bo", ["Ork"], ("new", "warning")).lines == ["Bo · Ork         new"]
    assert [role_of(stage.player, text) for text in ("Bo", "Ork", "new")] == ["title", "text", "warning"]


def test_the_step_bar_always_shows_the_whole_path_by_titles_or_by_dots(play):
    """The way back takes 12 cells, a title 6, the current one 7, and a dot 2."""
    stage = Stage(play(), lambda: StepBar(print, Hint("play", "Play")), 56)
    assert stage.lines == []
    for columns, current, path in (
        (56, 0, "▸Aaaa Bbbb Cccc Dddd Eeee Ffff"),
        (56, 5, "Aaaa Bbbb Cccc Dddd Eeee ▸Ffff"),
        (55, 2, "○ ○ ● ○ ○ ○ Cccc, then Dddd"),
        (55, 5, "○ ○ ○ ○ ○ ● Ffff"),
        (46, 2, "○ ○ ● ○ ○ ○ Cccc"),
        (35, 2, "○○●○○○ Cccc"),
    ):
        assert stage.sized(columns).do("show", SIX_STEPS, current).words == [f"‹ Library {path} Play ›"]


def test_a_click_on_a_title_or_a_dot_goes_to_that_step(play):
    went = []
    stage = Stage(play(), lambda: StepBar(went.append, None), 60).do("show", SIX_STEPS, 2)
    for x in (12, 17, 18, 24, 31, 48, 55):
        stage.click(x)
    assert went == list("aabcdf")
    stage.sized(40).click(12).click(15).click(22)
    assert went[6:] == list("abf")


def test_the_step_bar_marks_its_steps(play):
    stage = Stage(play(), lambda: StepBar(print, None), 40).do("show", MARKED, 2)
    assert stage.lines == ["‹ Library   ✓Race  ✗Rank  ▸Gear"]
    assert [role_of(stage.player, text) for text in ("✓", "Race", "✗", "Gear")] == ["good", "faint", "bad", "selected"]
    assert stage.do("show", MARKED[::-1], 1).lines == ["‹ Library   Gear  ▸Rank  ✓Race"]
    assert stage.sized(26).words == ["‹ Library ○ ● ✓ Rank"]


def test_the_side_bar_spaces_its_steps_if_it_can_and_takes_clicks_either_way(play):
    went = []
    stage = Stage(play(), lambda: StepList(went.append, None), 10, 9).do("show", MARKED, 1)
    assert stage.lines == ["", "  Race   ✓", "", "▸ Rank   ✗", "", "  Gear", "", "› Library", "› Quit"]
    assert [role_of(stage.player, text) for text in ("✓", "Race", "✗")] == ["good", "text", "selected"]
    stage.click(3, 1).click(3, 5).click(3, -1).click(3, 6)
    assert went == ["race", "gear"]
    assert stage.sized(10, 8).do("show", MARKED, 2).lines[:4] == ["  Race   ✓", "  Rank   ✗", "▸ Gear", ""]
    stage.click(3, 1).click(3, 2).click(3, 3)
    assert went[2:] == ["rank", "gear"]


class SomeKeys(KeyBar, can_focus=True):
    BINDINGS = (
        bind("undo", "note('undo')"),
        bind("save", "note('save')"),
        bind("right", "note('right')"),
        bind("left", "note('left')"),
        bind("save-as", "note('save-as')"),
    )
    done = ""

    def action_note(self, name):
        self.done = name


def test_the_key_bar_drops_the_keys_that_do_not_fit_but_never_the_menu(play):
    hints = [Hint("right", "change"), Hint("save-as", "elsewhere"), Hint("undo", "undo"), Hint("", "or type")]
    stage = Stage(play(), lambda: SomeKeys(lambda: hints), 70)
    for line in (
        "←→ change  [elsewhere]  ^z undo  or type      ? all actions",
        "←→ change  [elsewhere]  ^z undo  or type  ? all actions",
        "←→ change  [elsewhere]  ^z undo          ? all actions",
        "←→ change  ^z undo  ? all actions",
        "? all actions",
    ):
        assert stage.sized(len(line)).lines == [line]


def test_the_key_bar_follows_its_hints_and_a_click_presses_a_key(play):
    hints = [Hint("right", "change"), Hint("save", "save"), Hint("undo", "undo")]
    stage = Stage(play(), lambda: SomeKeys(lambda: tuple(hints)), 70)
    assert stage.click(len("←→ change  ")).widget.done == "save"
    del hints[1]
    assert stage.do("follow").words == ["←→ change ^z undo ? all actions"]
    assert stage.click(len("←→ change  ")).widget.done == "undo"


def test_the_key_bar_names_the_keys_that_work_where_the_focus_is(pip_on):
    player = pip_on("review")
    assert player.screen.endswith("? all actions")
    assert player.press("shift+tab").screen.endswith("F1 all actions")
    assert player.press("tab").resize(79, 24).screen.endswith("? menu")

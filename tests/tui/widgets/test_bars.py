"""The title, the steps and the keys, at each width at which they change."""

from tests.support.stage import Stage, role_of
from tui.base.keys import bind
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


def test_the_step_bar_shows_the_next_step_then_the_earlier_ones_and_counts_the_rest(play):
    """A step takes 6 cells with its gap, the current one 7, and each count 4. The last gap may be cut."""
    stage = Stage(play(), lambda: StepBar(print), 35)
    assert stage.lines == []
    for columns, current, line in (
        (35, 0, "▸Aaaa  Bbbb  Cccc  Dddd  Eeee  Ffff"),
        (35, 5, "Aaaa  Bbbb  Cccc  Dddd  Eeee  ▸Ffff"),
        (34, 4, "‹1  Bbbb  Cccc  Dddd  ▸Eeee  Ffff"),
        (33, 0, "▸Aaaa  Bbbb  Cccc  Dddd  Eeee  1›"),
        (33, 5, "‹1  Bbbb  Cccc  Dddd  Eeee  ▸Ffff"),
        (32, 0, "▸Aaaa  Bbbb  Cccc  Dddd  2›"),
        (32, 5, "‹2  Cccc  Dddd  Eeee  ▸Ffff"),
        (27, 2, "Aaaa  Bbbb  ▸Cccc  Dddd  2›"),
        (25, 2, "‹1  Bbbb  ▸Cccc  Dddd  2›"),
        (24, 2, "‹2  ▸Cccc  Dddd  2›"),
        (16, 2, "‹2  ▸Cccc  Dddd"),
    ):
        assert stage.sized(columns).do("show", SIX_STEPS, current).lines == [line]


def test_a_click_on_the_step_bar_goes_to_that_step_or_to_the_nearest_hidden_one(play):
    went = []
    stage = Stage(play(), lambda: StepBar(went.append), 25).do("show", SIX_STEPS, 2)
    for x, steps in ((-1, ""), (0, "a"), (3, "a"), (4, "b"), (9, "b"), (10, "c"), (17, "d"), (24, "e"), (25, "")):
        went.clear()
        stage.click(x)
        assert (x, went) == (x, list(steps))


def test_the_step_bar_marks_its_steps(play):
    stage = Stage(play(), lambda: StepBar(print), 40).do("show", MARKED, 1)
    assert stage.lines == ["✓ Race  ▸✗ Rank  Gear"]
    assert [role_of(stage.player, text) for text in ("✓", "Race", "✗")] == ["good", "faint", "selected"]
    assert stage.do("show", MARKED[::-1], 1).lines == ["Gear  ▸✗ Rank  ✓ Race"]


def test_the_side_bar_spaces_its_steps_if_it_can_and_takes_clicks_either_way(play):
    went = []
    stage = Stage(play(), lambda: StepList(went.append), 10, 6).do("show", MARKED, 1)
    assert stage.lines == ["", "  Race   ✓", "", "▸ Rank   ✗", "", "  Gear"]
    assert [role_of(stage.player, text) for text in ("✓", "Race", "✗")] == ["good", "text", "selected"]
    stage.click(3, 1).click(3, 5).click(3, -1).sized(10, 8).click(3, 6)
    assert went == ["race", "gear"]
    assert stage.sized(10, 5).do("show", MARKED, 2).lines == ["  Race   ✓", "  Rank   ✗", "▸ Gear"]
    stage.click(3, 1).click(3, 2).click(3, 3)
    assert went[2:] == ["rank", "gear"]


class SomeKeys(KeyBar, can_focus=True):
    BINDINGS = (
        bind("undo", "note('undo')"),
        bind("save", "note('save')"),
        bind("right", "note('right')", "change"),
        bind("redo", "note('redo')", ""),
        bind("save-as", "note('save-as')", "has no key"),
    )
    done = ""

    def action_note(self, name):
        self.done = name


def test_the_key_bar_drops_the_keys_that_do_not_fit_but_never_help(play):
    stage = Stage(play(), lambda: SomeKeys(tuple), 70)
    for columns, line in (
        (70, "←→ change  ^s save  ^z undo  ^p all  ? help"),
        (43, "←→ change  ^s save  ^z undo  ^p all  ? help"),
        (42, "←→ change  ^s save  ^z undo  ? help"),
        (34, "←→ change  ^s save  ^p all  ? help"),
        (6, "? help"),
    ):
        assert stage.sized(columns).lines == [line]


def test_the_key_bar_follows_the_quiet_keys_and_a_click_presses_a_key(play):
    quiet = []
    stage = Stage(play(), lambda: SomeKeys(lambda: tuple(quiet)), 70)
    assert stage.click(len("←→ change  ")).widget.done == "save"
    quiet.append("save")
    assert stage.do("follow").lines == ["←→ change  ^z undo  ^p all  ? help"]
    assert stage.click(len("←→ change  ")).widget.done == "undo"


def test_the_key_bar_names_the_keys_that_work_where_the_focus_is(pip_on):
    player = pip_on("review")
    assert player.screen.endswith("g go to  ? help")
    assert player.press("shift+tab").screen.endswith("F1 help")

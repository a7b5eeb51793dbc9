"""Lines of text in the theme's styles: each cell keeps its look, and nothing stale is left."""

from tests.support.stage import Stage, in_the_app
from tui.widgets.lines import Notes


def test_a_blank_keeps_a_look_that_shows_and_a_letter_its_own(play, tmp_path):
    (tmp_path / "config/themes").mkdir(parents=True)
    (tmp_path / "config/themes/lined.toml").write_text(
        'text = "white on black"\ntitle = "underline"\nkey = "reverse"\nbad = "strike"\ngood = "bold"\n'
        'selected = "on blue"'
    )
    (tmp_path / "config/settings.toml").write_text('theme = "lined"')
    roles = ("title", "text", "key", "text", "bad", "text", "selected", "text")
    line = (*((" ", role) for role in roles), ("a", "good"), ("b", "text"), ("c", "good"))
    player = Stage(play(), lambda: Notes(lambda size: [line]), 20, 1).player

    def looks():
        return [player.app.screen.get_style_at(2 + x, 1) for x in range(len(line))]

    styles = in_the_app(player, looks)
    assert [x for x, style in enumerate(styles) if style.underline] == [0]
    assert [x for x, style in enumerate(styles) if style.reverse] == [2]
    assert [x for x, style in enumerate(styles) if style.strike] == [4]
    assert [x for x, style in enumerate(styles) if style.bgcolor != styles[0].bgcolor] == [6]
    assert [bool(style.bold) for style in styles[-3:]] == [True, False, True]
    in_the_app(player, player.app.use_theme, "dark")
    assert not any(style.underline for style in in_the_app(player, looks))


def test_lines_that_change_are_drawn_anew_to_their_ends(play):
    shown = ["0123456789", "same", "last"]
    stage = Stage(play(), lambda: Notes(lambda size: [((text, "text"),) for text in shown]), 10, 3)
    for now in (["012345678x", "same", "lost"], ["0", "same"], ["0", "same", "0123456789", "too many"]):
        shown[:] = now
        assert stage.do("redraw").lines == now[:3]

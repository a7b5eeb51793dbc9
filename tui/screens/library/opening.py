"""The ways to start on something: new, at once, from an example, or from a draft."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from rules import Refusal, apply, new_character
from rules.catalogue import Document, catalogue, load, sheet_of
from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.game import GameInfo
from rules.engine.sheet import REVIEW
from saves.editing.drafts import read_draft
from saves.library import EXAMPLES, Folder, Library, Stored
from tui.base.app import BaseApp
from tui.base.destinations import ToFile, ToGmTable
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.ideas import ideas_menu, name_form
from tui.questions.instant import instant_form
from tui.screens.game_screens import screens_of


def _choose_game(
    app: BaseApp, topic: str, then: Callable[[str, Campaign | None], object], campaigns: Iterable[Campaign] = ()
) -> None:
    def about(game: GameInfo) -> str:
        return f"{game.about}\n{game.whole} {game.needs}\n{game.credit} Charwright is an unofficial aid."

    choices = [MenuItem(game.title, partial(then, game.id, None), "", partial(about, game)) for game in catalogue()]
    titles = {game.id: game.title for game in catalogue()}
    for each in campaigns:
        detail = f"a campaign for {titles[each.game]}"
        choices.append(MenuItem(each.name, partial(then, each.game, each), detail, partial(str, each.notes)))
    menu = Menu(f"{topic}: which game?", choices)
    menu.add_class("wordy")
    app.show(menu)


def _with_new_character(app: BaseApp, topic: str, then: Callable[[Character], object]) -> None:
    if campaign := app.setup.campaign:
        then(new_character(campaign.game, campaign))
    else:
        campaigns = app.setup.library.campaigns.readable()
        _choose_game(app, topic, lambda game, campaign: then(new_character(game, campaign)), campaigns)


def start_character(app: BaseApp) -> None:
    _with_new_character(app, "New character", lambda character: app.go(ToFile(Stored(character))))


def open_an_empty_table(app: BaseApp) -> None:
    from saves.table.gm.seating import seating_of_a_group

    _with_new_character(
        app, "The GM's table", lambda like: app.go(ToGmTable(seating_of_a_group(app.setup.library, like)))
    )


def start_from_an_idea(app: BaseApp) -> None:
    def ask(character: Character) -> None:
        def start(action: Action) -> None:
            made = apply(character, action, app.rng).character
            app.show(name_form(made, lambda named: app.go(ToFile(Stored(named), REVIEW, is_saved=False))))

        app.show(ideas_menu(character, start))

    _with_new_character(app, "From an idea", ask)


def start_campaign(app: BaseApp) -> None:
    _choose_game(app, "New campaign", lambda game, _: app.go(ToFile(Stored(Campaign(game)))))


def start_from_paper(app: BaseApp) -> None:
    def start(game: str, campaign: Campaign | None) -> None:
        begin = screens_of(game).from_paper
        assert begin is not None
        app.go(ToFile(Stored(apply(new_character(game, campaign), begin, app.rng).character)))

    games = [game for game in catalogue() if screens_of(game.id).from_paper is not None]
    campaigns = [app.setup.campaign] if app.setup.campaign else app.setup.library.campaigns.readable()
    choices = [] if app.setup.campaign else [MenuItem(game.title, partial(start, game.id, None)) for game in games]
    for each in campaigns:
        if any(game.id == each.game for game in games):
            choices.append(MenuItem(each.name, partial(start, each.game, each), "a campaign"))
    if not choices:
        raise Refusal("A character of this game is typed in through the usual steps.")
    if len(choices) == 1:
        choices[0].run()
    else:
        app.show(Menu("An existing character: under which rules?", choices))


def make_instant_character(app: BaseApp) -> None:
    def open_it(make: Callable[[], Character]) -> None:
        app.go(ToFile(Stored(make()), REVIEW, is_saved=False))

    _with_new_character(app, "Instant character", lambda character: app.show(instant_form(app, character, open_it)))


def choose_example(app: BaseApp) -> None:
    folder, campaign = Library(EXAMPLES), app.setup.campaign
    choices = []
    for path in folder.files():
        example = folder.open(Path(path)).document
        if campaign is None or campaign.game == example.game:
            game = load(example.game)
            destination = ToFile(Stored(example.with_campaign(campaign and game.for_players(campaign))), REVIEW)
            detail = f"{game.summary(example)} · {game.title}"
            choices.append(MenuItem(example.name, partial(app.go, destination), detail))
    if not choices:
        raise Refusal("There is no example for this game.")
    app.show(Menu("Open an example", choices))


def resume_draft(app: BaseApp, folder: Folder[Document], draft: Path) -> None:
    """Opens the draft at the first step that is still open."""
    stored = read_draft(folder, draft)
    open_steps = {problem.step for problem in sheet_of(stored.document).problems if problem.kind != "advice"}
    step = next((each.id for each in load(stored.document.game).steps if each.id in open_steps), REVIEW)
    app.go(ToFile(stored, step, is_saved=False, draft=draft))

"""The parts of the library's screen, as text."""


def line(player, index):
    return " ".join(player.screen.split("\n")[index].strip("│").split())


def listed(player):
    return [text for index in range(4, 18) if (text := line(player, index))]


def notes(player):
    return [text for index in (-4, -3) if (text := line(player, index))]


def name_selected(player):
    return player.selected.strip("▸✓ ").split("  ")[0]

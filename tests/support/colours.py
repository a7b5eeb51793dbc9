"""Seeing how many colours the app sends. The built-in themes keep to 256, so this takes a theme that does not."""

FULL, INDEXED = b"38;2;255;136;17", b"38;5;"


def use_full_colour_theme(config):
    (config / "themes").mkdir(parents=True)
    (config / "themes/amber.toml").write_text('text = "#ff8811"')
    (config / "settings.toml").write_text('theme = "amber"')

"""Work that Textual does for nothing when one process runs a thousand apps without a terminal."""

from textual import _wait
from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet


def share_parsed_stylesheets():
    """Each app would parse the same rules anew."""
    set_variables, caches = Stylesheet.set_variables, {}

    def set_variables_and_cache(stylesheet, variables):
        stylesheet._parse_cache = {}  # Textual empties the one in use, which may be shared.
        set_variables(stylesheet, variables)
        stylesheet._parse_cache = caches.setdefault(frozenset(variables.items()), {})

    Stylesheet.set_variables = set_variables_and_cache


def draw_only_whole_frames():
    """A headless app draws each update and throws it away. Widgets still redraw only the lines that they refresh."""
    render_update = Compositor.render_update

    def render_if_whole(compositor, full=False, **options):
        compositor._dirty_regions.clear()
        return render_update(compositor, full, **options) if full else None

    Compositor.render_update = render_if_whole


def shorten_pilots_pauses():
    """Pilot, which takes the snapshots of the themes, would sleep 40 ms after each key."""
    _wait.SLEEP_GRANULARITY = 0.001

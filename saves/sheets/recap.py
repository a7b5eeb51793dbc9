"""The recap of an evening as Markdown, to hand to the players."""

import time

from rules.downtime.recap import Recap
from rules.engine.words import joined
from saves.sheets.markdown import escaped
from saves.text import one_line


def title_of(recap: Recap) -> str:
    return time.strftime("Recap of %Y-%m-%d", time.localtime(recap.began_at))


def recap_as_markdown(recap: Recap, campaign: str) -> str:
    """It leaves out the lines that are the GM's alone."""
    story = "\n".join(f"- {escaped(one_line(each.text))}" for each in recap.memories if not each.is_private)
    advances = "\n".join(
        f"- **{escaped(one_line(name))}:** {escaped(one_line(text))}." for name, text in recap.advances
    )
    heading = joined(": ", escaped(one_line(campaign)), title_of(recap))
    return joined("\n\n", f"# {heading}", story, f"## Advances\n\n{advances}" if advances else "") + "\n"

"""The text of one TOML value: a new one, or a hand-written one with only its changed parts replaced."""

import tomli_w

from saves.toml.differences import key_changes, list_changes
from saves.toml.outline import comments_in


def key_text(*parts: str) -> str:
    return ".".join(tomli_w.dumps({part: 0}).removesuffix(" = 0\n") for part in parts)


def value_text(value: object, *, multiline: bool = False) -> str:
    """A value as TOML. It is on one line, unless it is text and `multiline` is set."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{key_text(key)} = {value_text(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(value_text, value))}]"
    return tomli_w.dumps({"v": value}, multiline_strings=multiline).removeprefix("v = ").removesuffix("\n")


def _edited_item(item: object, old: object, new: object) -> object:
    """Changes a list or an inline table in place. Anything else, or one in another form than ours, is replaced."""
    import tomlkit
    from tomlkit.items import Array, InlineTable

    if isinstance(item, InlineTable) and isinstance(old, dict) and isinstance(new, dict):
        changes = key_changes(item, old, new)
        for key, was, value in changes:
            if value is None:
                item.pop(key, None)
            else:
                item[key] = _edited_item(item.get(key), was, value)
        if any(change.old is None or change.new is None for change in changes):
            # tomlkit spaces the commas unevenly once a key has come or gone.
            pairs = (f"{key.as_string().strip()} = {each.as_string()}" for key, each in item.value.body if key)
            if all(key is None or not key.is_dotted() for key, _ in item.value.body) and "\n" not in item.as_string():
                return tomlkit.value(f"{{ {', '.join(pairs)} }}")
        return item
    if isinstance(item, Array) and isinstance(old, list) and isinstance(new, list) and len(item) == len(old):
        for position, olds, news in reversed(list_changes(item.unwrap(), old, new)):
            for index, (was, value) in enumerate(zip(olds, news, strict=False), position):
                item[index] = _edited_item(item[index], was, value)
            for _ in olds[len(news) :]:
                del item[position + len(news)]
            for index, value in enumerate(news[len(olds) :], position + len(olds)):
                item.insert(index, tomlkit.value(value_text(value)))
        return item
    return tomlkit.value(value_text(new))


def edited_value(text: str, old: object, new: object) -> str | None:
    """The value's text changed to `new`, or None if it must be written afresh. `old` is what it reads as."""
    if not text.startswith(("[", "{")):
        return value_text(new, multiline=text.startswith(('"""', "'''")) and "\r" not in str(new))
    import tomlkit  # Slow to import, and only a change within brackets needs it.
    from tomlkit.exceptions import TOMLKitError

    try:
        edited = tomlkit.item(_edited_item(tomlkit.value(text), old, new)).as_string()
    except TOMLKitError:  # An older tomlkit knows less of TOML than our reader does.
        return None
    # After a removal, tomlkit may put a new item at the end of a comment.
    return edited if set(comments_in(edited)) <= set(comments_in(text)) else None

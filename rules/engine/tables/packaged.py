"""The TOML files that come with the rules."""

import os
from collections.abc import Mapping
from functools import cache

import tomli


@cache
def read_packaged(module_file: str, name: str) -> Mapping[str, object]:
    """The TOML file `name` that lies beside a module."""
    with open(os.path.join(os.path.dirname(module_file), f"{name}.toml"), "rb") as file:
        return tomli.load(file)

"""A group whose commands are the modules of a package, imported only when they are run."""

import pkgutil
from importlib import import_module
from typing import Any

import click


class PackageGroup(click.Group):
    """A module `cc_riddle` that defines `command` is the command `cc-riddle`."""

    def __init__(self, package: str, **attributes: Any) -> None:
        super().__init__(**attributes)
        self._package = package

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in self._modules() if self.get_command(ctx, name)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if module := self._modules().get(cmd_name):
            return getattr(import_module(f"{self._package}.{module}"), "command", None)
        return None

    def _modules(self) -> dict[str, str]:
        found = pkgutil.iter_modules(import_module(self._package).__path__)
        return {module.name.replace("_", "-"): module.name for module in found}

"""The `riddlegraph` command."""

import sys

import click

from .. import ctrl_c, progress
from ..errors import RiddlegraphError
from ..process import quick_exit, tune
from .group import PackageGroup
from .progress_bars import ProgressBars

root = click.version_option(package_name="riddlegraph")(
    PackageGroup(
        "riddlegraph.cli",
        name="riddlegraph",
        help="Turn knowledge into verified, cited riddles. Start with `riddlegraph demo`.",
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
)


def main() -> None:
    ctrl_c.exit_on_it()
    tune()
    try:
        with quick_exit(), ProgressBars() as bars, progress.listening(bars.show):
            root(obj=bars)
    except (RiddlegraphError, OSError) as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(1)

"""The `korttikoulu` command: one file for each subcommand."""

import click

from tutor.cli.analyse import advise, solve
from tutor.cli.check import check
from tutor.cli.classroom import classroom
from tutor.cli.lab import lab
from tutor.cli.new import new
from tutor.cli.print import print_handouts
from tutor.cli.publish import publish
from tutor.cli.replay import replay
from tutor.cli.review import review
from tutor.cli.score import score
from tutor.cli.serve import serve


@click.group(
    invoke_without_command=True,
    params=[each for each in serve.params if isinstance(each, click.Option)],
    commands=[
        serve,
        classroom,
        lab,
        replay,
        score,
        check,
        solve,
        advise,
        review,
        new,
        publish,
        print_handouts,
    ],
)
@click.version_option(package_name="korttikoulu")
@click.pass_context
def main(context: click.Context, /, **options: object) -> None:
    """Learn Pidro and Preferenssi. With no command, serve the app and open it."""
    if context.invoked_subcommand is None:
        context.invoke(serve, **options)

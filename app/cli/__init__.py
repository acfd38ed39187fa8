"""The `tortuga` command."""

import typer

from app.cli import care, pack, serve, simulate

cli = typer.Typer(
    help="Pirate board games for remote friends.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve.serve, simulate.simulate, care.backup, care.restore, care.doctor, care.delete, care.host_link):
    cli.command()(command)
cli.command("list")(care.list_all)
cli.add_typer(pack.cli, name="pack")

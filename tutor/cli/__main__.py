"""`python -m tutor.cli` is the `korttikoulu` command."""

from tutor.cli import main

main(prog_name="korttikoulu")

import sys
from pathlib import Path
from typing import Annotated

import typer

from ludolog.cli.conventions import AsJson, group

Source = Annotated[
    Path,
    typer.Argument(help="PNML, table text or JSON; - for standard input; or an example's name."),
]

Skeleton = Annotated[
    bool,
    typer.Option("--skeleton", help="Leave out what is not supported, such as time or guards."),
]

petri = group("Analyse and convert Petri nets.")


@petri.command()
def analyse(
    file: Source,
    count_only: Annotated[
        bool, typer.Option("--count-only", help="Only count the states and edges.")
    ] = False,
    reach: Annotated[
        str | None, typer.Option(metavar="MARKING", help="Ask about a marking, such as p13,p15=2.")
    ] = None,
    max_states: Annotated[
        int,
        typer.Option(min=1, max=10**9, envvar="LUDOLOG_MAX_STATES", help="Give up past so many."),
    ] = 10_000_000,
    max_seconds: Annotated[
        int | None, typer.Option(min=1, envvar="LUDOLOG_MAX_SECONDS", help="Give up after so long.")
    ] = None,
    max_megabytes: Annotated[
        int, typer.Option(min=1, envvar="LUDOLOG_MAX_MEGABYTES", help="Memory for the states.")
    ] = 2000,
    skeleton: Skeleton = False,
    as_json: AsJson = False,
) -> None:
    """Find what a net can do: its states, bounds, deadlocks, liveness and invariants."""
    from ludolog.cli.petri.analysing import analyse_file
    from ludolog.petri import Limits

    limits = Limits(states=max_states, seconds=max_seconds, megabytes=max_megabytes)
    analyse_file(file, reach, limits, count_only=count_only, skeleton=skeleton, as_json=as_json)


@petri.command()
def convert(
    source: Source,
    target: Annotated[Path, typer.Argument(help="Ends in .pnml, .txt, .json, .svg or .dot.")],
    skeleton: Skeleton = False,
) -> None:
    """Write a net in another format, or draw it."""
    from ludolog.cli.petri.files import about_the_skeleton, load, save

    net, left_out = load(source, skeleton)
    save(net, target)
    if left_out:
        print(f"Warning: {about_the_skeleton(left_out)}", file=sys.stderr)

from pathlib import Path
from typing import Annotated, Literal

import typer

from ludolog.cli.conventions import AsJson, DataDir, group
from ludolog.duplicate.contracts.turns import FormulaName

LexiconOption = Annotated[
    str,
    typer.Option(
        envvar="LUDOLOG_LEXICON", metavar="NAME|FILE", help="A lexicon's name, or a word list."
    ),
]
Language = Annotated[Literal["fr", "en"], typer.Option(help="Whose tiles go with a word list.")]

duplicate = group("Solve positions of duplicate Scrabble, check game sheets and add lexicons.")
lexicons = group("List the lexicons, or add your own.")
duplicate.add_typer(lexicons, name="lexicon")


@duplicate.command()
def solve(
    file: Annotated[Path, typer.Argument(help="One position a line, or - for standard input.")],
    lexicon: LexiconOption = "fr",
    language: Language = "fr",
    every_move: Annotated[bool, typer.Option("--all", help="Also list every move.")] = False,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Find the tops of positions. Each is a line of JSON with board, rack and formula."""
    from ludolog.duplicate.cli.lexicons import choose
    from ludolog.duplicate.cli.solving import solve_all

    solve_all(file, choose(lexicon, language, data_dir), every_move, as_json)


@duplicate.command()
def check(
    sheet: Annotated[Path, typer.Argument(help="A game sheet, or - for standard input.")],
    lexicon: LexiconOption = "fr",
    language: Language = "fr",
    formula: Annotated[
        FormulaName | None, typer.Option(help="Told from the moves by default.")
    ] = None,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Replay a game sheet against its tops."""
    from ludolog.duplicate.cli.checking import check_file
    from ludolog.duplicate.cli.lexicons import choose

    check_file(sheet, choose(lexicon, language, data_dir), formula, as_json)


@duplicate.command()
def anagram(
    tiles: Annotated[str, typer.Argument(help="Up to 15 letters, with ? or * for a blank.")],
    lexicon: LexiconOption = "fr",
    exact: Annotated[bool, typer.Option("--exact", help="Only words of all the tiles.")] = False,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """List the words that some tiles spell, the longest first."""
    from ludolog.duplicate.cli.anagrams import print_anagrams
    from ludolog.duplicate.cli.lexicons import choose

    print_anagrams(tiles, choose(lexicon, "fr", data_dir), exact, as_json)


@lexicons.command()
def add(
    name: Annotated[str, typer.Argument(help="What players will choose it by, such as ods9.")],
    file: Annotated[Path, typer.Argument(help="A word list, as text, gzip or zip.")],
    language: Language = "fr",
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Add a word list to a server. A running server offers it at once."""
    from ludolog.duplicate.cli.lexicons import add_lexicon

    add_lexicon(name, file, language, data_dir, as_json)


@lexicons.command("list")
def listing(data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """List the lexicons with their sizes and hashes."""
    from ludolog.duplicate.cli.lexicons import print_lexicons

    print_lexicons(data_dir, as_json)

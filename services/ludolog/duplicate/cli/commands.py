from pathlib import Path
from typing import Annotated, Final, Literal

import typer

from ludolog.cli.conventions import AsJson, DataDir, group
from ludolog.duplicate.contracts.slips import Arbitration
from ludolog.duplicate.contracts.turns import FormulaName

LexiconOption = Annotated[
    str,
    typer.Option(
        envvar="LUDOLOG_LEXICON", metavar="NAME|FILE", help="A lexicon's name, or a word list."
    ),
]
Language = Annotated[Literal["fr", "en"], typer.Option(help="Whose tiles go with a word list.")]
Formula = Annotated[FormulaName | None, typer.Option(help="Told from the moves by default.")]

_USUAL: Final = Arbitration()

duplicate = group("Solve duplicate Scrabble, check sheets, arbitrate slips and add lexicons.")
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
    formula: Formula = None,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Replay a game sheet against its tops."""
    from ludolog.duplicate.cli.checking import check_file
    from ludolog.duplicate.cli.lexicons import choose

    check_file(sheet, choose(lexicon, language, data_dir), formula, as_json)


@duplicate.command()
def arbitrate(
    sheet: Annotated[Path, typer.Argument(help="The game's sheet.")],
    slips: Annotated[Path, typer.Argument(help="A table of player, move, word, square and score.")],
    members: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A member list, with categories.")
    ] = None,
    guests: Annotated[bool, typer.Option("--guests", help="Rank non-members too.")] = False,
    two_slips: Annotated[
        Literal["first", "last", "lowest", "zero"] | None,
        typer.Option(help="What counts when a player has several slips for a move."),
    ] = None,
    skip_extra_moves: Annotated[
        bool, typer.Option("--skip-extra-moves", help="Leave out moves that the sheet lacks.")
    ] = False,
    accept: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="A word that is valid in this game.")
    ] = None,
    refuse: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="A word that is not.")
    ] = None,
    free_warnings: Annotated[
        int, typer.Option(min=0, max=100, help="How many warnings cost nothing.")
    ] = _USUAL.free_warnings,
    penalty: Annotated[
        int, typer.Option(min=0, max=100, help="The cost of a penalty, or of a further warning.")
    ] = _USUAL.penalty,
    solo_bonus: Annotated[
        int, typer.Option(min=0, max=100, help="For scoring more than everyone else in a move.")
    ] = _USUAL.solo_bonus,
    solo_players: Annotated[
        int, typer.Option(min=2, max=250, help="The fewest players with whom solos count.")
    ] = _USUAL.solo_players,
    late_share: Annotated[
        Literal["zero", "third", "half"],
        typer.Option(help="What a latecomer gets of each top before their first slip."),
    ] = _USUAL.late_share,
    checks_scores: Annotated[
        bool, typer.Option("--check-scores/--no-check-scores", help="Warn for a wrong claim.")
    ] = _USUAL.checks_scores,
    best_first_word: Annotated[
        bool, typer.Option(help="Count a first word at its best square.")
    ] = _USUAL.best_first_word,
    lexicon: LexiconOption = "fr",
    language: Language = "fr",
    formula: Formula = None,
    data_dir: DataDir = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the standings as CSV.")] = False,
    as_json: AsJson = False,
) -> None:
    """Work out a game's standings from its sheet and the players' slips."""
    from ludolog.duplicate.cli.arbitrating.files import Files, arbitrate_files, rulings_of
    from ludolog.duplicate.cli.arbitrating.filing import Decisions
    from ludolog.duplicate.cli.lexicons import choose

    if as_csv and as_json:
        raise typer.BadParameter("Give only one of --json and --csv.")
    settings = Arbitration(
        free_warnings=free_warnings,
        penalty=penalty,
        solo_bonus=solo_bonus,
        solo_players=solo_players,
        late_share=late_share,
        checks_scores=checks_scores,
        best_first_word=best_first_word,
    )
    rulings = rulings_of(accept or [], refuse or [])
    arbitrate_files(
        Files(sheet, slips, members),
        choose(lexicon, language, data_dir),
        formula,
        Decisions(settings, rulings, two_slips, skip_extra_moves, guests),
        "json" if as_json else "csv" if as_csv else "text",
    )


@duplicate.command()
def convert(
    file: Annotated[Path, typer.Argument(help="A sheet, or a game saved by Eliot.")],
    to: Annotated[Literal["sheet", "slips", "eliot"], typer.Option(help="What to print.")],
    lexicon: LexiconOption = "fr",
    language: Language = "fr",
    formula: Formula = None,
    data_dir: DataDir = None,
) -> None:
    """Print a game as a sheet, as Eliot saves it, or as the slips of its players."""
    from ludolog.duplicate.cli.eliot import convert_file
    from ludolog.duplicate.cli.lexicons import choose

    convert_file(file, to, choose(lexicon, language, data_dir), formula)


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

from ludolog.cli.conventions import group

duplicate = group("Solve positions of duplicate Scrabble, check game sheets and add lexicons.")

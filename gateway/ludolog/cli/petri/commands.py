from ludolog.cli.conventions import group

petri = group("Analyse and convert Petri nets.")

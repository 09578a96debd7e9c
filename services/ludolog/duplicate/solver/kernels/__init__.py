"""The compiled part of the solver. An edit to any file here compiles it all again."""

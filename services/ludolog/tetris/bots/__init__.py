"""The library behind `ludolog.bots`, and the adapter for the Tetris Bot Protocol."""

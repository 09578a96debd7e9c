"""The Tetris Bot Protocol, with its randomizer extension: a program takes a seat."""

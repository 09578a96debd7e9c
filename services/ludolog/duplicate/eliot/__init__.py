"""The saved games of Eliot, a free program for playing and arbitrating Scrabble."""

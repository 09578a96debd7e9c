"""Tower defense: a profile and its rounds, both run by one Petri net."""

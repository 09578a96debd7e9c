"""The compiled search. `state.py` explains its data, and `traps.py` also runs uncompiled."""

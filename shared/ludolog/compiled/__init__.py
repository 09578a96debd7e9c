"""What every Numba kernel needs: its decorators, its types and its cache."""

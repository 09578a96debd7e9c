"""The service behind the Petri net workbench."""

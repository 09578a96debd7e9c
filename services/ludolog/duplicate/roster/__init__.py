"""The people of a table, who stay out of its log: their names, and the code that lets them in."""

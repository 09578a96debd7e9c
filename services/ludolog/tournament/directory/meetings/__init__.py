"""Events that are made of games which were played outside any tournament."""

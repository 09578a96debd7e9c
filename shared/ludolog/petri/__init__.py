"""Place/transition nets."""

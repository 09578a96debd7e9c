"""Game sheets."""

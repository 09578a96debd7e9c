"""A player's menus, settings, coins and progress: a log that never ends."""

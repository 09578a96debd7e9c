"""The ledger of all games: sealing it, signing it, and checking an export against it."""

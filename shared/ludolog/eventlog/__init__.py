"""Game logs: their records, the host that writes them, and the tools that read them."""

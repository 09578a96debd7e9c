"""Players' signatures in a log. docs/signatures.md defines them."""

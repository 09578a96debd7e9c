"""A package, so that its server stops when its tests are done."""

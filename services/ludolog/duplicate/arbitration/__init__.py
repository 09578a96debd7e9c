"""An arbiter's sums, with no game around them. A table and `duplicate arbitrate` share them."""

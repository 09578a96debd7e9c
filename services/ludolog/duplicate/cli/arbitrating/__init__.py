"""`duplicate arbitrate`: the sums of a table, from a sheet and a file of slips."""

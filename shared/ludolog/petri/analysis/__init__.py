"""What a net can do, with proof.

Markings are searched breadth first: in plain Python while that is quicker than loading Numba, and
then again by compiled kernels. Both number the states alike. A loop that pumps tokens ends the
search, and a coverability set then answers what it can.
"""

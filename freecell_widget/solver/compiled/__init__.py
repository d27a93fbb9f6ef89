"""The Numba kernel. It mirrors the Python one, and gives the same answers."""

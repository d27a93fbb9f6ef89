"""The Numba kernel. Each module mirrors the Python one of its name, and gives the same answers."""

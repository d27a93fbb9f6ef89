"""The kernel in pure Python."""

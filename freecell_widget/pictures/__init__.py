"""Still pictures from plain data."""

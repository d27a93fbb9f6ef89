"""Games with their history, clock, results and saves. Nothing here knows of views or lessons."""

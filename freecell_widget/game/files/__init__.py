"""What a game keeps on disk: its save, its autosave and the lines of its journal."""

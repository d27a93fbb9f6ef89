"""The still picture that a saved notebook keeps of a board."""

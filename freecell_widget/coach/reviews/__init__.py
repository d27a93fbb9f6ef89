"""What a review finds in a game, and how it says so."""

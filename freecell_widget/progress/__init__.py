"""What a player's past games show: what has cost them most, and how their habits change."""

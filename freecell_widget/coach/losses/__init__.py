"""Why a lost position is lost, and what the losing move had to do with it."""

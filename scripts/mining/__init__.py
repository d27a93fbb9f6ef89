"""The parts of the puzzle miner."""

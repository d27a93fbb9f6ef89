"""The line to a board's views: snapshots go down, and commands come up and are answered."""

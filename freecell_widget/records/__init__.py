"""What is kept of play: results, attempts and studies, in saves and journals."""

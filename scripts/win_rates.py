"""The deals that the training scripts use, and how they measure a player."""

from freecell_widget import Game
from freecell_widget.bots.comparing.chance import win_rate_interval
from freecell_widget.play.player import Player

TRAINING, UNSEEN = range(1_000_001, 2_000_001), range(1, 501)


def report(player: Player) -> None:
    """It keeps to one core, as the training does, which a survey would not."""
    won = [Game(deal).play_with(player) for deal in UNSEEN].count("won")
    low, high = win_rate_interval(won, len(UNSEEN))
    print(f"It won {won} of {len(UNSEEN)} unseen deals (95% interval: {low:.1%} to {high:.1%}).")

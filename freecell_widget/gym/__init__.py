"""FreeCell as a Gymnasium environment: `gymnasium.make("freecell_widget.gym:FreeCell-v0")`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.msg += ". The environment needs the extra gym: pip install 'freecell-widget[gym]'"
    raise

from .actions import action_for, action_mask, move_for
from .observations import observation

__all__ = ["action_for", "action_mask", "move_for", "observation"]

gymnasium.register("FreeCell-v0", f"{__name__}.environment:FreeCellEnv", max_episode_steps=300)

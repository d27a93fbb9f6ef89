"""FreeCell as a Gymnasium environment: `gymnasium.make("freecell_widget.gym:FreeCell-v0")`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.msg += ". The environment needs the extra gym: pip install 'freecell-widget[gym]'"
    raise

from .actions import action_for, action_mask, move_for
from .feature_rows import features
from .observations import observation

__all__ = ["action_for", "action_mask", "features", "move_for", "observation"]

# The two wrappers that are left out would slow each step. The environment asks for a reset by
# itself, and the tests run Gymnasium's checker.
gymnasium.register(
    "FreeCell-v0",
    f"{__name__}.environment:FreeCellEnv",
    max_episode_steps=300,
    order_enforce=False,
    disable_env_checker=True,
)

"""Why a lost position is lost."""

from .blame import blame
from .explain import MAX_POSITIONS, Loss, explain_loss
from .obstacles import stays_buried

__all__ = ["MAX_POSITIONS", "Loss", "blame", "explain_loss", "stays_buried"]

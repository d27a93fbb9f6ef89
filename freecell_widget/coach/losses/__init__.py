"""Why a lost position is lost."""

from .explain import Loss, explain_loss

__all__ = ["Loss", "explain_loss"]

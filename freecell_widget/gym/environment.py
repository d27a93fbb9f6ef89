"""The environment itself."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ..base.checks import check_choice
from ..base.words import quoted
from ..engine.cards import DECK
from ..engine.deals import check_deal
from ..engine.legality import home_ranks
from ..engine.moves import HOME, Move
from ..engine.position import Position, card_names, opening, take_turn
from ..engine.rules import Rules, rules_or
from .actions import ACTION_COUNT, check_action, mask_of, moves_by_action
from .feature_rows import FEATURES_SHAPE, feature_rows
from .numbering import check_position
from .observations import SHAPE, follow, observation

Observation = NDArray[np.float32]
Info = dict[str, Any]

SHAPES = {"cards": SHAPE, "features": FEATURES_SHAPE}
REWARDS = ("cards", "win")
RENDER_MODES = ("ansi", "rgb_array")
USUAL_DEALS = range(1, 1_000_001)


class FreeCellEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One game of FreeCell in each episode, on a deal that the seed picks from `deals`.

    Actions: `5 * card + place`, of 260. `card` is `13 * "CDHS".index(suit) + rank - 1`, and names
    a run's deepest card. `place` is 0 for home, 1 for a cell, 2 for an empty column, and 3 or 4
    for the two cards that it fits on, in the order of "CDHS". An action that the mask leaves out
    changes nothing, and sets `info["illegal"]`.

    Observations: a row for each card. With "cards" it says what the card lies on, and with
    "features" it describes how the card lies. See `observation` and `features`.

    Rewards: with "cards", the change in the cards at home, over 52. With "win", 1 for the win.

    Endings: an episode terminates at a win or when no action is left. `gymnasium.make` truncates
    it after 300 steps.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | None = None,
        deals: Iterable[int | Position] | None = None,
        reward: str = "cards",
        render_mode: str | None = None,
        *,
        observe: str = "cards",
    ) -> None:
        check_choice("observe", observe, tuple(SHAPES))
        check_choice("reward", reward, REWARDS)
        if render_mode is not None:
            check_choice("render_mode", render_mode, RENDER_MODES)
        self._rules = None if rules is None else rules_or(rules)
        self._deals = _checked_deals(USUAL_DEALS if deals is None else deals)
        self._reward, self._observe, self.render_mode = reward, observe, render_mode
        self.action_space: Any = gymnasium.spaces.Discrete(ACTION_COUNT)
        self.observation_space = gymnasium.spaces.Box(0, 1, SHAPES[observe], np.float32)
        self._position: Position | None = None
        self._moves: dict[int, Move] = {}
        self._rows: Observation = np.zeros(SHAPE, np.float32)

    def __copy__(self) -> "FreeCellEnv":
        """A game that goes on by itself. It shares only what is never changed in place."""
        shared = (self._deals, self._rules, self._position, self._moves, self.spec)
        return deepcopy(self, {id(it): it for it in (*shared, self.observation_space)})

    @property
    def position(self) -> Position:
        """Where the cards are now."""
        if self._position is None:
            raise gymnasium.error.ResetNeeded("There are no cards yet. Call reset() first.")
        return self._position

    def action_masks(self) -> NDArray[np.int8]:
        """The present mask, under the name by which sb3-contrib asks for it."""
        return mask_of(self._moves)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deal again. `options` may be `{"deal": 617}` or `{"position": position}`."""
        start = _chosen_start(options) if options else None
        super().reset(seed=seed)
        if start is None:
            start = self._deals[int(self.np_random.integers(len(self._deals)))]
        self._position = position = opening(start, self._rules)
        self._moves, self._rows = moves_by_action(position), observation(position)
        return self._observed(), {"action_mask": mask_of(self._moves), "illegal": False}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Make one move, with the autoplay that follows it."""
        before, reward = self.position, 0.0
        if move := self._moves.get(check_action(action)):
            turn = take_turn(before, move)
            follow(self._rows, before, turn)
            self._position = after = turn.position
            self._moves = moves_by_action(after, move.source != HOME)
            if after.foundations is not before.foundations:
                gain = sum(home_ranks(after)) - sum(home_ranks(before))
                reward = float(after.is_won) if self._reward == "win" else gain / len(DECK)
        info = {"action_mask": mask_of(self._moves), "illegal": not move}
        return self._observed(), reward, not self._moves, False, info

    def render(self) -> Any:
        """The position as text, or as an array of pixels, by `render_mode`."""
        if self.render_mode == "rgb_array":
            from .pixels import pixels  # here, so that training does not wait for Pillow

            return pixels(*card_names(self.position))
        return str(self.position) if self.render_mode else None

    def _observed(self) -> Observation:
        if self._observe == "cards":
            return self._rows.copy()
        return feature_rows(self.position, self._moves)


def _checked_deals(deals: object) -> Sequence[int | Position]:
    if not isinstance(deals, Iterable) or isinstance(deals, str | bytes):
        raise TypeError(
            f"deals must be deal numbers or positions, such as range(1, 101), not {quoted(deals)}."
        )
    checked: Sequence[int | Position]
    if isinstance(deals, range):  # which may hold billions
        for end in (*deals[:1], *deals[-1:]):
            check_deal(end)
        checked = deals
    else:
        checked = [deal if isinstance(deal, Position) else check_deal(deal) for deal in deals]
    if not checked:
        raise ValueError("deals is empty, so there is nothing to play.")
    return checked


def _chosen_start(options: dict[str, Any]) -> int | Position:
    if list(options) == ["deal"]:
        return check_deal(options["deal"])
    if list(options) != ["position"]:
        raise ValueError(f"options may hold 'deal' or 'position', not {quoted(list(options))}.")
    position: Position = options["position"]
    check_position(position)
    return position

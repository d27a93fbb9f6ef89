"""A refusal as the error that a program catches."""

from ...base.errors import IllegalMoveError, Reason, advised
from . import facts
from .words import words_for

REASONS: dict[type, Reason] = {
    facts.GameWon: "game_won",
    facts.NoSuchCell: "no_such_cell",
    facts.EmptySource: "empty_source",
    facts.AlreadyThere: "same_pile",
    facts.TooFewCards: "too_few_cards",
    facts.NotOnTop: "wrong_cards",
    facts.OtherCount: "wrong_cards",
    facts.TakeBackOff: "take_back_off",
    facts.CoveredAtHome: "covered",
    facts.Covered: "covered",
    facts.TargetCovered: "target_covered",
    facts.CellFull: "cell_full",
    facts.NoEmptyCell: "no_empty_cell",
    facts.NotNextHome: "not_next_home",
    facts.WrongSuit: "wrong_suit",
    facts.NotARun: "not_a_run",
    facts.WrongRank: "wrong_rank",
    facts.WrongColor: "wrong_color",
    facts.NoSupermoves: "run_too_long",
    facts.RunTooLong: "run_too_long",
}


def refused(refusal: facts.Refusal) -> IllegalMoveError:
    error = IllegalMoveError(words_for(refusal), REASONS[type(refusal)])
    if isinstance(refusal, facts.TakeBackOff):
        advice = "To allow taking them back, play with Rules(take_back=True)."
        return advised(error, advice, {"take_back": True})
    return error

"""Surveys of many deals, by the solver or by a player that a user wrote."""

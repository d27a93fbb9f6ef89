"""Cards, rules, positions, deals and notation, as immutable values."""

"""Why a line's first move is worth making, and what it costs."""

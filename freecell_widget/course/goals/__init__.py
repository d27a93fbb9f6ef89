"""What a step asks for. Every goal answers the questions of `base.BaseGoal`."""

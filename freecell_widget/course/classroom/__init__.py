"""For a teacher: a lesson on paper, and a report on how a class did in it."""

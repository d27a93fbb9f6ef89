"""A study's questions: what answers each, what is wrong with one, and the steps that they make."""

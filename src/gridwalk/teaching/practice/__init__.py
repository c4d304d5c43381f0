"""A learner's first steps on a problem: a starter, the examples, and a run on them."""

"""Follow a learner's own variables along the true run, and find where they first leave it."""

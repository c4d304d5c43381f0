"""Code that runs inside the learner's interpreter."""

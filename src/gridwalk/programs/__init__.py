"""Real programs: built by real compilers, and run in processes."""

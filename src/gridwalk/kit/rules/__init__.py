"""What a problem is written with: simulations, steps, mistakes and legends."""

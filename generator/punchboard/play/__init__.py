"""The rule families as seeded steps, and the simulator on top of them."""

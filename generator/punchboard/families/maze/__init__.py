"""The `maze` family: a race to visit friends in two mazes that lie back to back."""

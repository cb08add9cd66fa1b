"""The least that a rule family can be: players roll in turn, and the first to reach a total wins."""

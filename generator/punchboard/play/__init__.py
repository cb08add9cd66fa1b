"""What a rule family is, and the simulator that plays any of them."""

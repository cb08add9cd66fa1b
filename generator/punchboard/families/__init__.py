"""The rule families. Each package holds one family whole: its model, engine, pieces and checks."""

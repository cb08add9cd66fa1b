"""The display list: what is drawn, in which paint, and what each thing is for."""

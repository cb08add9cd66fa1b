"""The studio's table of questions: its stored form, and what its rows become."""

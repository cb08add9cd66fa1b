"""Any table in a file becomes rows of the text that its cells show."""

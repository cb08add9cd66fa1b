"""A Markdown file becomes a rulebook. markdown-it-py is loaded only for a game that has one."""

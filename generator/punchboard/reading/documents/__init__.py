"""Word, OpenDocument and Markdown texts as paragraphs and tables, whatever they are about."""

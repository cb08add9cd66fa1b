"""Hands the paragraphs of a document to the reader of typed lists, and its tables to the reader of tables."""

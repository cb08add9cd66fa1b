"""Words become lines and pages: fonts, shaping, line breaking, paragraphs and blocks."""

"""Formulas: LaTeX, chemistry and MathML, set by ziamath as boxes in a line. `spans.with_formulas` is the way in."""

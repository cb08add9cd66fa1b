"""SVG becomes a display list, drawn as a browser draws it. What cannot be is refused with its line."""

"""Drawings become display lists: SVG, pictures, sandboxed templates, and the editions in less ink."""

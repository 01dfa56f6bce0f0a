"""Graph files: DOT, SVG and image maps."""

"""HTML, SVG and plots."""

"""HTML, SVG, plots and readable text."""

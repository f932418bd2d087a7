"""Pictures for a slide, as PNG, SVG or PDF."""

"""Pictures for a slide, as PNG, SVG or PDF."""

from pubdice.lab.plots.maps import plot_strategy
from pubdice.lab.plots.review import plot_review
from pubdice.lab.plots.simulation import plot_simulation
from pubdice.lab.plots.sweep import plot_sweep

__all__ = ["plot_review", "plot_simulation", "plot_strategy", "plot_sweep"]

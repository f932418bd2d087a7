"""The odds lab: exact odds, simulation, sweeps and plots."""

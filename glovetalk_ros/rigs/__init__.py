"""Rigs: which nodes to start, with which parameters, and keeping them running."""

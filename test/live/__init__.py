"""Tools for testing the running graph over real DDS."""

"""The checks behind `glovetalk doctor`."""

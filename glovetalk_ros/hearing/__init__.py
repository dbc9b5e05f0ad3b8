"""Measuring recorded speech: its pitch, its spectrum, and when each sound of its text is said."""

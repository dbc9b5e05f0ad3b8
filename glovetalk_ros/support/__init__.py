"""Plumbing: errors, files, parameters, tables, compiling and priority."""

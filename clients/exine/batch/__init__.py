"""Analyse many slides into one output folder."""

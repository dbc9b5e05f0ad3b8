"""Lyrics sung a syllable at a time: the player gives the beat, and the performer the rest."""

"""MIDI and karaoke files, as songs for the performer."""

"""The ten controls, the synthesizer and audio output."""

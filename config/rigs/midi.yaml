# One MIDI keyboard.
version: 1
glove: midi
tracker: midi
contacts: midi
pedal: midi
pitch: midi

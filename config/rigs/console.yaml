# Play in a browser, with no hardware.
version: 1
glove: console
tracker: console
contacts: console
pedal: console

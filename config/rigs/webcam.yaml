# Two bare hands and a webcam.
version: 1
glove: webcam
tracker: webcam
contacts: webcam
pedal: webcam
profile: webcam

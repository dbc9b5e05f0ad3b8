# One gamepad.
version: 1
glove: gamepad
tracker: gamepad
contacts: gamepad
pedal: gamepad

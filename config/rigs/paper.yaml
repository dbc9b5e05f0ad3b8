# The paper's hardware: a CyberGlove, a Polhemus tracker, and switches and a pedal on an Arduino.
version: 1
glove: cyberglove
tracker: polhemus
contacts: firmata
pedal: firmata
nodes:
  cyberglove: {port: /dev/ttyUSB0}
  polhemus: {port: /dev/ttyUSB1}
  firmata: {port: /dev/ttyACM0}

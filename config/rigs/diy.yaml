# Home-made: a LucidGloves glove, a webcam, and switches and a pedal on an Arduino.
version: 1
glove: lucidgloves
tracker: webcam
contacts: firmata
pedal: firmata
profile: five-finger
nodes:
  lucidgloves: {port: /dev/ttyUSB0}
  firmata: {port: /dev/ttyACM0}

version: 1
glove: cyberglove
tracker: webcam
contacts: firmata
pedal: firmata
profile: five-finger
glove_port: /dev/ttyUSB1
voice: lower
output: none
nodes:
  lucidgloves:
    port: /dev/ttyUSB0
  firmata:
    port: /dev/ttyACM0
    baud: 115200
  mapper:
    muted: 'true'
    quantize: true
  synthesizer:
    latency_s: '0.005'

# A simulated player says one text, and the graph ends.
version: 1
glove: sim
tracker: sim
contacts: sim
pedal: sim
nodes:
  simulator: {repeat: false}
  emulator: {repeat: false}

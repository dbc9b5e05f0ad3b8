# Another program, a bag or another machine publishes all four inputs.
version: 1
glove: none
tracker: none
contacts: none
pedal: none

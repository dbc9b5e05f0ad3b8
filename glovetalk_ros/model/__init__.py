"""What every part shares: the ten controls, the sensors and their samples, and notes."""

"""Input devices, free of ROS: each turns what its hardware sends into `Reading`s."""

"""Glove-TalkII: speaking with the hands, as a ROS 2 node graph."""

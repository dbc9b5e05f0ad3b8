"""Takes: rosbag2 bags written, repaired, read, replayed, rendered and exported without ROS."""

"""The ROS nodes. Each one converts, calls and publishes; nothing else imports rclpy."""

import gc

# Collecting during a node's imports would take a tenth of its start-up, and find nothing.
USUAL_GC_THRESHOLD = gc.get_threshold()
gc.set_threshold(200_000)

"""The ROS nodes. Each one converts, calls and publishes; nothing else imports rclpy."""

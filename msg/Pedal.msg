# The volume pedal.
std_msgs/Header header
float32 depression  # from 0 (silent) to 1

# The note that a keyboard is playing. Sent at each change, and repeated in between.
std_msgs/Header header  # senders that share the topic have different frame_ids
uint32 press  # 0 while no key is held, and a new number for each key that goes down
float32 hz  # with bend and vibrato, or 0 for a button; the last note's once it has been let go
float32 level  # from 0 to 1

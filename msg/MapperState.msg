# What the mapper is doing. The stamp is that of the frame which it describes.
std_msgs/Header header
float32 gate  # the probability that the hand is making a vowel
string sound  # the strongest sound, or empty in silence
string muted_reason  # empty unless the voice is muted

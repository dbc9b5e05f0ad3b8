# A block of the mono sound that the synthesizer plays. The stamp is when its last sample was made.
std_msgs/Header header
uint32 sample_rate_hz
# Drawn anew whenever the synthesizer starts.
uint32 stream
# How many samples of this stream came before these, so that a lost block can be noticed.
uint64 first_sample
int16[] samples

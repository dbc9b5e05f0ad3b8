# What the assistant has lately ended, is saying and has yet to say, in that order.
# Published transient-local, at each change.
std_msgs/Header header
Utterance[] utterances

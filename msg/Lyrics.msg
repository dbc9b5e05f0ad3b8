# What the assistant is stepping through. Published transient-local, at each change.
string[] syllables  # one for each press, ending in a space where a word does; empty if there is none
uint32 next  # the index of the one that the next press sings

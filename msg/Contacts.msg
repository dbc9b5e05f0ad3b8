# The left hand's nine contacts. A stop is closed while its contact is held.
std_msgs/Header header
bool b
bool d
bool g
bool j
bool p
bool t
bool k
bool ch
bool ng

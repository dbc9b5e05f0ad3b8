# Everything needed to map a recording's inputs again. Published transient-local.
std_msgs/Header header
uint32 version  # of this message's text formats
string profile_name
string profile  # JSON: the whole profile, without its examples
string settings  # JSON: quantize, muted, scale and keep_live
string rig  # YAML: the rig that started the mapper, or empty for a lone mapper

# The built-in shapes of the right hand. Each finger takes one of the poses below, in radians;
# a finger that is not named lies flat.
#
# The rule: the thumb is a hiss, the index finger a hum, and the middle finger a glide. The ring
# and little fingers close together to voice a hiss, and otherwise may do as they like.
#
# The commonest sounds move one finger. A finger's first pose bends its base alone, so that the way
# to the second does not pass through it; for a sensor of whole fingers it is part closed.
version: 1
poses:
  thumb:
    across: {thumb_rotation: 0.9, thumb_abduction: 0.5}
    in: {thumb_rotation: 0.9, thumb_mcp: 0.6, thumb_ip: 0.6, thumb_abduction: 0.5}
  index:
    folded: {index_mcp: 1.4, index_pip: 0.1, index_dip: 0.1}
    closed: {index_mcp: 1.4, index_pip: 1.6, index_dip: 1.0}
  middle:
    folded: {middle_mcp: 1.4, middle_pip: 0.1, middle_dip: 0.1}
    closed: {middle_mcp: 1.4, middle_pip: 1.6, middle_dip: 1.0}
  ring:
    closed: {ring_mcp: 1.0, ring_pip: 1.4, ring_dip: 0.8}
  little:
    closed: {little_mcp: 1.0, little_pip: 1.4, little_dip: 0.8}
shapes:
  vowel: {}
  H: {thumb: across, index: folded}
  F: {thumb: across}
  V: {thumb: across, ring: closed, little: closed}
  TH: {thumb: across, middle: closed}
  DH: {thumb: across, middle: closed, ring: closed, little: closed}
  S: {thumb: in}
  Z: {thumb: in, ring: closed, little: closed}
  SH: {thumb: in, middle: folded}
  ZH: {thumb: in, middle: folded, ring: closed, little: closed}
  W: {index: closed, middle: closed}
  R: {middle: folded}
  M: {index: closed}
  L: {middle: closed}
  N: {index: folded}
  NG: {index: folded, middle: folded}

# The built-in shapes of the right hand. Each finger takes one of the poses below, in radians;
# a finger that is not named lies flat.
#
# The rule: the thumb comes in for a hiss and stays out for a hum. The index finger is the lips,
# the middle finger the tongue tip at the teeth, and both together the ridge behind the teeth.
# Curling the ring finger turns the voice on.
version: 1
poses:
  thumb:
    in: {thumb_rotation: 0.9, thumb_mcp: 0.6, thumb_ip: 0.6, thumb_abduction: 0.5}
  index:
    bent: {index_mcp: 0.7, index_pip: 0.8, index_dip: 0.5}
    curled: {index_mcp: 1.4, index_pip: 1.6, index_dip: 1.0}
  middle:
    bent: {middle_mcp: 0.7, middle_pip: 0.8, middle_dip: 0.5}
    curled: {middle_mcp: 1.4, middle_pip: 1.6, middle_dip: 1.0}
  ring:
    curled: {ring_mcp: 1.0, ring_pip: 1.4, ring_dip: 0.8}
  little:
    curled: {little_mcp: 1.0, little_pip: 1.4, little_dip: 0.8}
shapes:
  vowel: {}
  H: {thumb: in}
  F: {thumb: in, index: bent}
  V: {thumb: in, index: bent, ring: curled}
  TH: {thumb: in, middle: bent}
  DH: {thumb: in, middle: bent, ring: curled}
  S: {thumb: in, index: bent, middle: bent}
  Z: {thumb: in, index: bent, middle: bent, ring: curled}
  SH: {thumb: in, index: curled, middle: curled}
  ZH: {thumb: in, index: curled, middle: curled, ring: curled}
  W: {ring: curled}
  R: {index: bent, middle: bent, ring: curled}
  M: {index: curled, ring: curled}
  L: {middle: curled, ring: curled}
  N: {index: curled, middle: curled, ring: curled}
  NG: {thumb: in, ring: curled, little: curled}

# Where each vowel lies on the plane, as [across, forward] from the neutral point.
# In the built-in profile 1 across is 20 cm to the right, and 1 forward is 10.4 cm away from you.
# Left to right follows a falling F2, and far to near a rising F1. Names are ARPAbet.
version: 1
vowels:
  IY: [-0.50, 0.50]   # heed
  IH: [-0.22, 0.30]   # hid
  EY: [-0.48, 0.16]   # the start of hay
  EH: [-0.30, -0.12]  # head
  AE: [-0.42, -0.46]  # had
  AX: [0.00, 0.00]    # the start of about
  AH: [0.02, -0.32]   # hud
  AA: [0.28, -0.52]   # hod
  AO: [0.46, -0.20]   # hawed
  UH: [0.28, 0.16]    # hood
  UW: [0.44, 0.48]    # who'd

# The synthesizer's ten controls. The stamp is that of the newest input in the frame.
std_msgs/Header header
float32 alf  # level of the nasal formant, dB re full scale
float32 f1  # first formant, Hz
float32 a1  # its level, dB
float32 f2  # second formant, Hz
float32 a2  # its level, dB
float32 f3  # third formant, Hz
float32 a3  # its level, dB
float32 ahf  # level of the high frequencies, dB
float32 v  # voicing, from 0 (noise) to 1
float32 f0  # pitch, Hz

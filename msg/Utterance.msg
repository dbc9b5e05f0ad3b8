# One accepted request to `say`.
string WAITING="waiting"
string SPEAKING="speaking"
string PAUSED="paused"
string SAID="said"
string STOPPED="stopped"
string FAILED="failed"

uint64 id
string state  # it has ended once this is SAID, STOPPED (on request) or FAILED
string reason  # why it is paused, or failed
string text  # or the held sound's name; empty once it has ended
float32 position_s  # how far it had got when the message was sent
float32 duration_s

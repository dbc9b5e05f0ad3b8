"""Say a phrase through a running graph, and wait until it has ended.

python examples/say_and_wait.py "Good morning"
"""

import sys

import rclpy
from glovetalk.msg import Speech, Utterance
from glovetalk.srv import Say
from rclpy.qos import DurabilityPolicy, QoSProfile

if len(sys.argv) != 2:
    sys.exit(__doc__)
rclpy.init()
node = rclpy.create_node("say_and_wait")
ended: dict[int, Utterance] = {}


def note(speech: Speech) -> None:
    for each in speech.utterances:
        if each.state in (Utterance.SAID, Utterance.STOPPED, Utterance.FAILED):
            ended[each.id] = each


latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
node.create_subscription(Speech, "speech", note, latched)
say = node.create_client(Say, "say")
say.wait_for_service()
asked = say.call_async(Say.Request(text=sys.argv[1]))
rclpy.spin_until_future_complete(node, asked)
answer = asked.result()
if not answer.accepted:
    sys.exit(f"refused: {answer.message}")
while answer.id not in ended:
    rclpy.spin_once(node)
print(ended[answer.id].state, ended[answer.id].reason)

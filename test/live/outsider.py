"""Somebody else's ROS program. It knows the published topics and nothing of our nodes' code."""

import threading
import time

import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PoseStamped
from glovetalk.msg import Contacts, Pedal
from glovetalk.srv import Say
from rcl_interfaces.srv import SetParameters
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import JointState

from glovetalk_ros.model.sensors import CONTACTS, JOINTS, SLOTS
from glovetalk_ros.transport.topics import TOPICS
from test.live.waiting import wait_for

TYPES = {"glove": JointState, "tracker": PoseStamped, "contacts": Contacts, "pedal": Pedal}
OPEN_VOWEL = {
    "joint_names": JOINTS,
    "joints_rad": (0.0,) * len(JOINTS),
    "position_m": (0.30, 0.0, 0.20),
    "contacts": (),  # the names of those held, or nine truth values
    "pedal": 1.0,
    "rate_hz": 100.0,
    "clock_offset_s": 0.0,
}


def input_message(slot, values):
    message = TYPES[slot]()
    stamp_ns = time.time_ns() + round(values["clock_offset_s"] * 1e9)
    message.header.stamp.sec, message.header.stamp.nanosec = divmod(stamp_ns, 10**9)
    if slot == "glove":
        message.name = list(values["joint_names"])
        message.position = [float(angle) for angle in values["joints_rad"]]
    elif slot == "tracker":
        message.header.frame_id = "tracker_base"
        point = message.pose.position
        point.x, point.y, point.z = map(float, values["position_m"])
    elif slot == "contacts":
        for index, held in enumerate(values["contacts"]):
            setattr(message, held if isinstance(held, str) else CONTACTS[index], bool(held))
    else:
        message.depression = float(values["pedal"])
    return message


class Outsider:
    def __init__(self, domain_id, namespace="", name="outsider"):
        self.context = rclpy.Context()
        options = {"domain_id": domain_id, "signal_handler_options": SignalHandlerOptions.NO}
        rclpy.init(args=[], context=self.context, **options)
        self.node = rclpy.create_node(name, namespace=namespace, context=self.context)
        self._prefix = f"{namespace.strip('/')}/".lstrip("/")
        self._publishers = {}
        self._playing = ((), OPEN_VOWEL)
        self._diagnostics = None
        self._closing = threading.Event()
        self._threads = [threading.Thread(target=job) for job in (self._spin, self._keep_playing)]
        for thread in self._threads:
            thread.start()

    def play(self, slots=SLOTS, **values):
        """Keep publishing these slots. Values stay as they were last given; see `OPEN_VOWEL`."""
        assert values.keys() <= OPEN_VOWEL.keys()
        for slot in slots:
            self.publisher(slot)
        self._playing = ([s for s in reversed(SLOTS) if s in slots], self._playing[1] | values)

    def stop(self):
        self.play(())

    def publisher(self, slot):
        if slot not in self._publishers:
            self._publishers[slot] = self.node.create_publisher(TYPES[slot], TOPICS[slot], 5)
        return self._publishers[slot]

    def send(self, slot, **values):
        """Publish one message now."""
        self.publisher(slot).publish(input_message(slot, self._playing[1] | values))

    def listen(self, topic, message_type, qos=200):
        """A list that grows as messages arrive."""
        messages = []
        self.node.create_subscription(message_type, topic, lambda m: messages.append(m), qos)
        return messages

    def call(self, service_type, name, request):
        client = self.node.create_client(service_type, name)
        wait_for(client.service_is_ready, f"the {name} service")
        future = client.call_async(request)
        wait_for(future.done, f"an answer from {name}")
        return future.result()

    def set_parameter(self, node, name, value):
        """The result, with `successful` and `reason`."""
        parameters = [Parameter(name, value=value).to_parameter_msg()]
        request = SetParameters.Request(parameters=parameters)
        return self.call(SetParameters, f"{node}/set_parameters", request).results[0]

    def say(self, text="", **fields):
        return self.call(Say, "say", Say.Request(text=text, **fields))

    def health(self, node, containing="", level=None):
        """The next status from a node whose message contains some text, and has a level."""
        if self._diagnostics is None:
            self._diagnostics = self.listen("/diagnostics", DiagnosticArray)
        start = len(self._diagnostics)

        def statuses():
            reported = (each for report in self._diagnostics[start:] for each in report.status)
            return [each for each in reported if each.name.startswith(f"{self._prefix}{node}:")]

        return wait_for(
            lambda: [s for s in statuses() if containing in s.message and level in (None, s.level)],
            lambda: f"{node} to report {containing!r}, not { ({s.message for s in statuses()}) }",
        )[0]

    def health_values(self, node):
        return {each.key: each.value for each in self.health(node).values}

    def close(self):
        self._closing.set()
        for thread in self._threads:
            thread.join()
        self.node.destroy_node()
        self.context.try_shutdown()

    def _spin(self):
        executor = SingleThreadedExecutor(context=self.context)
        executor.add_node(self.node)
        while not self._closing.is_set():
            executor.spin_once(0.1)
        executor.shutdown()

    def _keep_playing(self):
        due_s = time.monotonic()
        while not self._closing.wait(max(due_s - time.monotonic(), 0)):
            slots, values = self._playing
            for slot in slots:
                self.send(slot)
            due_s = max(due_s + 1 / values["rate_hz"], time.monotonic() - 0.01)

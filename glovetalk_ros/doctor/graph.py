"""What a short listen to the running graph shows."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from glovetalk_ros.doctor.finding import Finding, Verdict
from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.transport.topics import FRAMES, TOPICS

# A tenth below the rates that the mapper needs and keeps, since a listener counts roughly.
LEAST_RATES_HZ = {**dict.fromkeys(TOPICS.values(), 18), FRAMES: 0.9 * RATE_HZ}


@dataclass
class Survey:
    publishers: dict[str, list[str]] = field(default_factory=dict)  # node names, by topic
    rates_hz: dict[str, float] = field(default_factory=dict)
    reports: dict[str, Finding] = field(default_factory=dict)  # each node's own, by its name


def judge(survey: Survey) -> Iterator[Finding]:
    if not any(survey.publishers.values()):
        remedy = "to check its topics, run this beside `glovetalk up RIG`, with its --namespace"
        yield Finding(Verdict.ABSENT, "no graph is running", remedy)
        return
    for topic in LEAST_RATES_HZ:
        yield _judge_topic(topic, survey)
    for name in sorted(survey.reports):
        yield survey.reports[name]


def _judge_topic(topic: str, survey: Survey) -> Finding:
    publishers, rate_hz = survey.publishers[topic], survey.rates_hz[topic]
    if not publishers:
        slot = next((slot for slot, its_topic in TOPICS.items() if its_topic == topic), None)
        remedy = f"give the rig a driver, or {slot}:=sim" if slot else "start the mapper"
        return Finding(Verdict.FAILURE, f"{topic}: nothing publishes it", remedy)
    names = " and ".join(publishers)
    text = f"{topic}: {rate_hz:.0f} Hz from {names}"
    if len(publishers) > 1:
        return Finding(Verdict.FAILURE, text, "stop all but one, or give each rig a namespace")
    if not rate_hz:
        if names in survey.reports:
            return Finding(Verdict.FAILURE, text, f"see what {names} reports below")
        return Finding(Verdict.FAILURE, text, f"have {names} repeat its state at 20 Hz or more")
    if rate_hz < LEAST_RATES_HZ[topic]:
        remedy = "that is too slow: raise the baud rate, light the room, or close other programs"
        return Finding(Verdict.WARNING, text, remedy)
    return Finding(Verdict.OK, text)

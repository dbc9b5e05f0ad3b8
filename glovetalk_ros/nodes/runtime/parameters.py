"""ROS parameters with a type, a range and choices, which take values as people type them."""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml
from rcl_interfaces.msg import (
    FloatingPointRange,
    IntegerRange,
    ParameterDescriptor,
    SetParametersResult,
)
from rclpy.node import Node
from rclpy.parameter import Parameter

from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.parameters import Value, convert


def _quoted(value: Any) -> Any:
    """`ros2 param load` reads text as YAML, and crashes on `Note: hi` unless it is quoted."""
    if not isinstance(value, str):
        return value
    with suppress(yaml.YAMLError, ValueError, LookupError, AttributeError, RecursionError):
        if isinstance(yaml.safe_load(value), str | int | float | list | None):
            return value
    return json.dumps(value, ensure_ascii=False)


def _unquoted(value: Any) -> Any:
    with suppress(ValueError):
        if isinstance(value, str) and value[:1] == '"' and _quoted(json.loads(value)) == value:
            return json.loads(value)
    return value


@dataclass(frozen=True)
class _Rule:
    name: str
    like: Any
    within: tuple[float, float] | None
    choices: Collection[str]
    live: bool | Callable[[Any], None]

    def read(self, given: object) -> Any:
        # ROS reads an empty list or text in YAML as no value at all.
        value = convert(self.name, "" if given is None else _unquoted(given), self.like)
        if self.within and not self.within[0] <= value <= self.within[1]:
            low, high = self.within
            raise GloveTalkError(f"{self.name} must be from {low:g} to {high:g}, not {value:g}")
        if self.choices and isinstance(value, list):
            return [choose(f"name in {self.name}", item, self.choices) for item in value]
        return choose(self.name, value, self.choices) if self.choices else value

    @property
    def type(self) -> Any:
        # An empty list has no items to tell its type by.
        return Parameter.Type.from_parameter_value([""] if self.like == [] else self.like)

    def typed(self, given: object) -> Parameter:
        return Parameter(self.name, self.type, _quoted(self.read(given)))

    def descriptor(self, description: str) -> ParameterDescriptor:
        descriptor = ParameterDescriptor(
            name=self.name, type=self.type.value, description=description, read_only=not self.live
        )
        if self.choices:
            descriptor.additional_constraints = f"Choose from: {', '.join(self.choices)}."
        if self.within and isinstance(self.like, int):
            low, high = map(int, self.within)
            descriptor.integer_range = [IntegerRange(from_value=low, to_value=high, step=1)]
        elif self.within:
            least, most = map(float, self.within)
            descriptor.floating_point_range = [FloatingPointRange(from_value=least, to_value=most)]
        return descriptor


class ParameterNode(Node):
    def __init__(self, name: str, **node_options: Any) -> None:
        super().__init__(name, **node_options)
        self._rules: dict[str, _Rule] = {}
        self.add_pre_set_parameters_callback(self._give_types)
        self.add_on_set_parameters_callback(self._apply)

    def parameter(
        self,
        name: str,
        default: Value,
        description: str,
        live: bool | Callable[[Value], None] = False,
        within: tuple[float, float] | None = None,
        choices: Collection[str] = (),
    ) -> Value:
        """Declare a parameter of the default's type, and return its value.

        A `live` one can be set later. The new value goes to `live` if it is a function, and
        otherwise to `change`.
        """
        rule = _Rule(name, default, within, choices, live)
        # Untyped at first, since `port:=1` may be meant as text, and `pace:="2"` as a number.
        given = self.declare_parameter(name, default, ParameterDescriptor(dynamic_typing=True))
        typed = rule.typed(given.value)
        self.set_parameters([typed])
        self.set_descriptor(name, rule.descriptor(description))
        self._rules[name] = rule
        value: Value = rule.read(typed.value)
        return value

    def change(self, values: dict[str, Any]) -> None:
        """Apply new values of live parameters, or refuse them all with `GloveTalkError`."""

    def remember(self, values: Mapping[str, object]) -> None:
        """Have these parameters after a restart, where there is somewhere to keep them."""

    def _give_types(self, parameters: list[Parameter]) -> list[Parameter]:
        """`ros2 param` sends `off` as a truth value. What cannot be converted, ROS refuses."""
        typed = list(parameters)
        for index, each in enumerate(parameters):
            if each.name in self._rules and each.value is not None:
                with suppress(GloveTalkError):
                    typed[index] = self._rules[each.name].typed(each.value)
        return typed

    def _apply(self, parameters: list[Parameter]) -> SetParametersResult:
        rules = self._rules
        try:
            values = {p.name: rules[p.name].read(p.value) for p in parameters if p.name in rules}
            if plain := {name: value for name, value in values.items() if rules[name].live is True}:
                self.change(plain)
            for name, value in values.items():
                if callable(live := rules[name].live):
                    live(value)
            if values:
                self.remember(values)
        except GloveTalkError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

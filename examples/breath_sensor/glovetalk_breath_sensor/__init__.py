"""Every launch imports this file, so the device's own libraries stay out of it."""

from glovetalk_ros.rigs.drivers import Driver

DRIVER = Driver("glovetalk_breath_sensor.node", slots=("pedal",), has_port=True)

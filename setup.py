"""Builds the ROS messages with the Python code, wherever the ROS wheels are the ROS in use."""

import os
import platform
import sys
import tempfile
from pathlib import Path

import setuptools

# The config and the message definitions stay at the top of a checkout, as ROS packages have them.
DATA_FOLDERS = {"glovetalk_ros.config": "config", "glovetalk_ros.msg": "msg"}
CONTENT = {
    "packages": [*setuptools.find_packages(include=["glovetalk_ros*"]), *DATA_FOLDERS],
    "package_dir": DATA_FOLDERS,
    "package_data": {"": ["**/*"]},
    "exclude_package_data": {"": ["*.pyc", "*.nbc", "*.nbi"]},
    "include_package_data": False,
}


def setup_with_messages() -> None:
    import ament_package
    import skbuild

    prefix = str(Path(ament_package.__file__).parents[4])
    os.environ.update(AMENT_PREFIX_PATH=prefix, CMAKE_PREFIX_PATH=prefix)
    # pip's build environment is new each time, so an old CMake cache would point at nothing.
    with tempfile.TemporaryDirectory() as build:
        skbuild.setup(
            cmake_args=["-DBUILD_TESTING=OFF", f"-DPython3_EXECUTABLE={sys.executable}"],
            options={"build": {"build_base": build}},
            **CONTENT,
        )


# With a ROS installation sourced, colcon builds the messages against it instead.
if (sys.platform, platform.machine()) == ("linux", "x86_64") and "ROS_DISTRO" not in os.environ:
    setup_with_messages()
else:
    setuptools.setup(**CONTENT)

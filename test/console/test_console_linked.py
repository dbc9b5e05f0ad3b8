"""The page from a package as `colcon build --symlink-install` lays it out: a link for each file."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import glovetalk_ros

FETCH = """
import asyncio
from glovetalk_ros.console import server
from test.console.test_console_server import console

async def fetch():
    async with console() as (url, client, _), client.get(url.with_path("/page/main.js")) as reply:
        print(server.__file__, reply.status)

asyncio.run(fetch())
"""


def test_the_pages_files_are_served(tmp_path):
    package = Path(glovetalk_ros.__file__).parent
    no_caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(package, tmp_path / package.name, ignore=no_caches, copy_function=os.symlink)
    env = os.environ | {"PYTHONPATH": f"{package.parent}:{os.environ.get('PYTHONPATH', '')}"}
    printed = subprocess.check_output([sys.executable, "-c", FETCH], cwd=tmp_path, env=env)
    assert printed.decode() == f"{tmp_path}/glovetalk_ros/console/server.py 200\n"

"""`python -m glovetalk_ros`: the same as the `glovetalk` command."""

import sys

from glovetalk_ros.cli import main

sys.exit(main())

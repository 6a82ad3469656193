#!/usr/bin/env python
"""Django's command line, with nothing prepared first. `./run` and `readback` also prepare."""

import os

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    execute_from_command_line()

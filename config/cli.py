"""The `readback` command: prepare the data, then run a Django command. The default is `serve`."""

import os
import sys

import django
from django.core.management import (
    call_command,
    execute_from_command_line,
    get_commands,
    load_command_class,
)
from django.db import OperationalError

# These look at the database as it is, or must work without one.
UNPREPARED = {
    *("check", "dbshell", "makemigrations", "migrate", "showmigrations"),
    *("prepare", "release", "backup", "restore", "loaddata", "flower"),
}
LISTED = {
    "Start here": ("serve", "createsuperuser", "demo", "grade", "issue_token"),
    "The library": ("import_snippets", "export_snippets", "draft_snippet"),
    "The judge": ("calibrate", "evaluate", "replay", "export_cases", "fit_judge"),
    "Operating": ("release", "worker", "flower", "backup", "restore", "changepassword"),
}


def usage() -> str:
    lines = ["Usage: readback [COMMAND] [--help]. With no command it serves the site."]
    for heading, names in LISTED.items():
        helps = (load_command_class(get_commands()[name], name).help for name in names)
        lines += ["", heading, *map("  {:<17}{}".format, names, helps)]
    return "\n".join([*lines, "", "Django's own commands work too: `readback help` lists them."])


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith(("--port", "--host")):
        arguments = ["serve", *arguments]
    if arguments[0] == "test":
        sys.exit("The tests are in the repository. Run ./run test there.")
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    if arguments in (["-h"], ["--help"]):
        print(usage())
        return
    wants_help = not {"-h", "--help"}.isdisjoint(arguments)
    try:
        if arguments[0] in get_commands().keys() - UNPREPARED and not wants_help:
            call_command("prepare")
        execute_from_command_line(["readback", *arguments])
    except OperationalError as error:
        sys.exit(f"The database cannot be used: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()

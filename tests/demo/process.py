"""`alibi-bot demo` as a real process."""

import os
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

from bot.cli import main
from tests.harness import SEED
from tests.standin.forked import fork

_COMMAND = Path(sys.executable).with_name("alibi-bot")
_USUAL_REMARKS = ["Preparing the case…", "Press Ctrl-C to stop."]


def _run(cold, *arguments):
    # A shell starts background jobs with Ctrl-C ignored, and their children inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.argv = [str(_COMMAND), *arguments]
    if cold:
        os.execv(_COMMAND, sys.argv)
    main()


@contextmanager
def running_demo(*options, cold=False, **environment):
    """Gives the demo's address. It must then stop cleanly on Ctrl-C, having logged nothing.

    `cold` runs the installed command, which spends seconds on loading the code.
    """
    arguments = cold, "demo", "--port=0", *options
    environment = os.environ | {"ALIBI_SEED": SEED} | environment
    process, out, err = fork(_run, arguments, Path.cwd(), environment)
    with out, err, _text(out) as stdout, _text(err) as stderr:
        try:
            announcement = stdout.readline()
            assert announcement, "the demo did not start"
            yield announcement.split()[-1]
        finally:
            if process.is_alive():
                os.kill(process.pid, signal.SIGINT)
            process.join(60)
            process.kill()
            said = stderr.read()
            if said.splitlines() != _USUAL_REMARKS:
                print(said, file=sys.stderr)
    assert said.splitlines() == _USUAL_REMARKS
    assert process.exitcode == 0


def _text(pipe):
    return os.fdopen(pipe.fileno(), encoding="utf-8", closefd=False)

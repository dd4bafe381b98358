"""Where the program starts. It imports little, so that Ctrl-C is handled from the first."""

import os
import signal


def main() -> None:
    # Inside an import, Ctrl-C would print a traceback, or be taken for a broken library.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    from jumblesolver import cli

    signal.signal(signal.SIGINT, usual)
    cli.main()


if __name__ == "__main__":
    main()

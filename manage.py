#!/usr/bin/env python3
"""The same commands as `calcroom`."""

from calcroom.cli import main

if __name__ == "__main__":
    main()

"""A term of Daily Deals in a class whose teacher only added the names. Every child is simulated.

python -m benchmarks.term [--weeks 12]
"""

import tempfile
from argparse import ArgumentParser
from importlib import import_module

from benchmarks.learning import set_up_django

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=12)
    with tempfile.TemporaryDirectory() as folder:
        set_up_django(folder)
        import_module("benchmarks.term_class").report(parser.parse_args().weeks)

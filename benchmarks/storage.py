"""How many bytes does an answer add to SQLite, indexes included? Every child is simulated.

python -m benchmarks.storage [--children 30] [--days 10]
"""

import tempfile
from argparse import ArgumentParser
from importlib import import_module

from benchmarks.learning import set_up_django

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=30)
    parser.add_argument("--days", type=int, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        set_up_django(folder)
        import_module("benchmarks.storage_class").report(options.children, options.days)

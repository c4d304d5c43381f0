import os
import sys

# `python -m` puts the present folder first, where a student's `queue.py` would be imported.
if not sys.flags.safe_path and sys.path[0] != os.path.dirname(os.path.dirname(__file__)):
    del sys.path[0]

from gridwalk.cli import main

if __name__ == "__main__":
    sys.exit(main())

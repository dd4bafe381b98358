"""Settings that have to be made before any test or example is collected."""

import os

from jumblesolver.imaging import is_installed

# Tests run on every core at once, so more threads in each would only fight.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Without the photo extra, the modules that need it cannot be searched for examples.
collect_ignore_glob = [] if is_installed() else ["*/imaging/*", "*/jumble/photo/*"]

"""Without the photo extra, the modules that need it cannot be searched for examples."""

from jumblesolver.imaging import is_installed

collect_ignore_glob = [] if is_installed() else ["*/imaging/*", "*/jumble/photo/*"]

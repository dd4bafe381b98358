#!/bin/sh
# Double-click this file to start jumblesolver.
cd "$(dirname "$0")" || exit 1

# A Linux file manager may run this with no window, where nobody could see the progress.
if [ ! -t 1 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ -z "${1:-}" ]; then
  for terminal in x-terminal-emulator konsole xterm; do
    command -v "$terminal" >/dev/null && exec "$terminal" -e "./$(basename "$0")" in-window
  done
fi

for python in python3 python3.13 python3.12 python3.11 python3.14 python3.15; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    "$python" scripts/start.py && exit 0
    found=yes
    break
  fi
done
[ -n "${found:-}" ] ||
  echo "jumblesolver needs Python 3.11 or newer. Get it from python.org/downloads and try again."
printf 'Press Enter to close this window. '
read -r _
exit 1

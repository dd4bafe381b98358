#!/bin/sh
# Double-click this file to start jumblesolver.
cd "$(dirname "$0")" || exit 1

# A Linux file manager may run this with no window, where nobody could see the progress.
if [ ! -t 1 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ -z "${1:-}" ]; then
  for terminal in ptyxis kgx gnome-terminal; do
    command -v "$terminal" >/dev/null && exec "$terminal" -- "$PWD/$(basename "$0")" in-window
  done
  for terminal in x-terminal-emulator konsole xterm; do
    command -v "$terminal" >/dev/null && exec "$terminal" -e "./$(basename "$0")" in-window
  done
fi

# Oldest first, because each newer Python reads pictures on fewer computers.
# If none will do, start.py says what is wrong with the default one.
usable='import ensurepip, sys; sys.exit(sys.version_info < (3, 11))'
for python in python3.11 python3.12 python3.13 python3.14 python3 python3.15 python3; do
  "$python" -c "$usable" 2>/dev/null && break
done
if "$python" -c '' 2>/dev/null; then
  "$python" scripts/start.py && exit 0
else
  echo "jumblesolver needs Python: get Python 3.13 from python.org/downloads and try again."
fi
printf 'Press Enter to close this window. '
read -r _
exit 1

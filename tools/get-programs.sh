#!/bin/sh
# Installs whichever of the named programs are missing, with apt. Elsewhere it says what to install.
set -eu

has() { for each in "$@"; do command -v "$each" >/dev/null && return 0; done; return 1; }
needs() { packages="$packages $1"; advice="$advice
  - $2"; }

packages="" advice=""
for program in "$@"; do
    case $program in
    make | git) has "$program" || needs "$program" "$program" ;;
    venv) needs python3-venv "Python's venv module" ;;
    node) has npm || needs "nodejs npm" "Node.js 18 or later, with npm" ;;
    chromium)
        has chromium-headless-shell chromium chromium-browser google-chrome chrome \
            "${FIFTEENS_CHROMIUM:-chromium}" ||
            needs "chromium-headless-shell fonts-dejavu-core fonts-liberation" \
                "Chromium or Chrome, on the PATH or named in FIFTEENS_CHROMIUM"
        ;;
    firefox) has firefox-esr firefox || needs firefox-esr "Firefox, on the PATH" ;;
    webkit)
        { has WebKitWebDriver && has xvfb-run && has xauth && has dbus-run-session; } ||
            needs "webkit2gtk-driver xvfb xauth dbus" \
                "WebKitGTK's WebKitWebDriver, with Xvfb and D-Bus. They are for Linux: elsewhere,
    run 'make quick', and then '.venv/bin/pytest -k \"not webkit\"' for the rest"
        ;;
    *) echo "Unknown program: $program" >&2 && exit 2 ;;
    esac
done
[ -n "$packages" ] || exit 0

as_root=""
[ "$(id -u)" = 0 ] || as_root=sudo
if ! has apt-get || ! has "${as_root:-apt-get}"; then
    echo "Please install these, and try again:$advice" >&2
    echo "On Debian, as root: apt-get install$packages" >&2
    exit 1
fi
echo "Installing$packages"
$as_root apt-get update -qq
# shellcheck disable=SC2086  # One word for each package.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages

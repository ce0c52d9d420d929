#!/usr/bin/env bash
# Chromium for the browser tests, and axe-core for their accessibility check.
set -euo pipefail

if ! command -v "${TIMELOOM_CHROMIUM:-chromium}" >/dev/null; then
    if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
        echo "The browser tests need Chromium: install it, or name its program in TIMELOOM_CHROMIUM." >&2
        exit 1
    fi
    apt=(apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update
    DEBIAN_FRONTEND=noninteractive "${apt[@]}" install -y --no-install-recommends chromium fonts-liberation >/dev/null
fi

if [ ! -f .services/axe/node_modules/axe-core/axe.min.js ]; then
    if ! command -v npm >/dev/null; then
        echo "The accessibility test needs npm, to fetch axe-core: install Node.js." >&2
        exit 1
    fi
    npm install --silent --prefix .services/axe --no-save --no-audit --no-fund --ignore-scripts axe-core@4.10.3
fi

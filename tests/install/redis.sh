#!/usr/bin/env bash
# Redis for the workers' tests, and Docker Compose to validate docker-compose.yml. Neither needs a Docker engine.
set -euo pipefail

# install FOLDER PROGRAM: conda-forge names both packages after their programs.
install() {
    if [ -x ".services/$1/bin/$2" ] || command -v "$2" >/dev/null; then
        return
    fi
    if ! command -v micromamba >/dev/null; then
        echo "The tests need $2: put it on PATH, or install micromamba to have it fetched from conda-forge." >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$PWD/.services/$1" --channel conda-forge "$2" >/dev/null
}

install redis redis-server
docker compose version >/dev/null 2>&1 || install compose docker-compose

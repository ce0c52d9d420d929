#!/usr/bin/env bash
# Redis for the workers' tests, and Docker Compose and actionlint to validate docker-compose.yml and the workflow.
set -euo pipefail

# install FOLDER PROGRAM: conda-forge names each package after its program.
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
install actionlint actionlint
docker compose version >/dev/null 2>&1 || install compose docker-compose

#!/usr/bin/env bash
# Puts spaCy's trained pipeline en_core_web_sm, from conda-forge, in .services/spacy/en_core_web_sm.
set -euo pipefail

version=3.8.0
pipeline=.services/spacy/en_core_web_sm
[ -f "$pipeline/config.cfg" ] && exit 0

if ! command -v micromamba >/dev/null; then
    echo "The tests of names need micromamba to fetch en_core_web_sm $version, or that pipeline's folder at $pipeline." >&2
    exit 1
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# The pipeline is only data, which the project's own spaCy reads, so its dependencies stay out.
micromamba create --quiet --yes --no-deps --prefix "$scratch/env" --channel conda-forge \
    "spacy-model-en_core_web_sm=$version" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2; exit 1; }
mkdir -p "$(dirname "$pipeline")"
cp -RL "$(find "$scratch/env" -type d -name "en_core_web_sm-$version")" "$scratch/pipeline"
rm -rf "$pipeline"
mv "$scratch/pipeline" "$pipeline"

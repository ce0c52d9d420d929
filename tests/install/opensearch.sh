#!/usr/bin/env bash
# OpenSearch and its Java for the search server's tests, about 750 MB. OPENSEARCH_HOME names a copy that is there already.
set -euo pipefail

if [ -d "${OPENSEARCH_HOME:-.services/opensearch/libexec/opensearch}/lib" ]; then
    exit 0
fi
if [ -n "${OPENSEARCH_HOME:-}" ]; then
    echo "OPENSEARCH_HOME is $OPENSEARCH_HOME, but there is no OpenSearch in it." >&2
    exit 1
fi
if ! command -v micromamba >/dev/null; then
    echo "The tests need OpenSearch 3: unpack it and set OPENSEARCH_HOME, or install micromamba to have it fetched from conda-forge." >&2
    exit 1
fi
micromamba create --quiet --yes --prefix "$PWD/.services/opensearch" --channel conda-forge "opensearch=3.5" >/dev/null

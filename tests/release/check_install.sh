#!/usr/bin/env bash
# Installs Timeloom from a wheel of this checkout and from its last commit, each into a new environment outside the
# checkout, and uses it there. That shows a data file left out of the package, or a dependency left undeclared.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
site=
trap '[ -z "$site" ] || kill "$site"; rm -rf "$scratch"' EXIT
unset PYTHONPATH TIMELOOM_ARCHIVE TIMELOOM_BROKER TIMELOOM_TOKEN TIMELOOM_WEIGHTS

# expect WORDS COMMAND...: the command succeeds, and prints these words.
expect() {
    local words=$1 output
    shift
    if ! output=$("$@" 2>&1) || [[ $output != *"$words"* ]]; then
        printf '%s\nFailed, or did not print "%s": %s\n' "$output" "$words" "$*" >&2
        exit 1
    fi
}

fetch() {
    python -c 'import sys, urllib.request; print(urllib.request.urlopen(sys.argv[1]).read().decode())' "$1"
}

# The readers of these formats import their libraries only when they meet such a file.
write_binary_samples() {
    python - <<'PYTHON'
import io

import openpyxl
import pyarrow.parquet
from warcio import StatusAndHeaders, WARCWriter

book = openpyxl.Workbook()
book.active.append(["date", "text"])
book.active.append(["2020-01-02", "The harbour reopened on Wednesday."])
book.save("files/book.xlsx")
table = pyarrow.table({"date": ["2020-01-03"], "text": ["The ferry sailed again on Thursday."]})
pyarrow.parquet.write_table(table, "files/table.parquet")
with open("files/crawl.warc.gz", "wb") as crawl, open("files/page.html", "rb") as page:
    writer, headers = WARCWriter(crawl), StatusAndHeaders("200 OK", [("Content-Type", "text/html")], "HTTP/1.1")
    payload = io.BytesIO(page.read())
    writer.write_record(writer.create_warc_record("https://example.org/a", "response", payload, http_headers=headers))
PYTHON
    printf '# A storm\n\nThe *storm* closed the port on 5 January 2020.\n' >files/notes.md
}

use_commands() {
    expect "2021" timeloom demo --archive sample
    expect "<!doctype html>" timeloom timeline miners --method datewise --format html --archive sample
    expect '"sides"' timeloom compare miners canal --format json --archive sample
    expect "Suez Canal" timeloom names --archive sample
    cp -R "$root/tests/indexer/readers/samples" files
    write_binary_samples
    expect " 0 failed" timeloom ingest files --archive formats
    expect "3 hits" timeloom search '"harbour reopened on Wednesday" OR "ferry sailed again" OR "storm closed the port"' \
        --archive formats
}

use_site() {
    local address=
    timeloom serve --port 0 --archive sample 2>site.log &
    site=$!
    for _ in $(seq 60); do
        address=$(grep -o 'http://[0-9.:]*' site.log) && break
        sleep 1
    done
    [ -n "$address" ] || { cat site.log >&2; exit 1; }
    expect "Follow a story" fetch "$address/"
    expect "<mark>" fetch "$address/search?q=miners"
    expect "function" fetch "$address/static/site.js"
    for _ in $(seq 120); do
        [[ $(fetch "$address/timeline?q=miners") == *data-job=* ]] || break
        sleep 1
    done
    expect 'class="entries"' fetch "$address/timeline?q=miners"
    kill "$site"
    wait "$site" || true
    site=
}

# check NAME REQUIREMENT
check() {
    local PATH=$PATH
    mkdir "$scratch/$1"
    cd "$scratch/$1"
    "${PYTHON:-python3}" -m venv env
    PATH=$PWD/env/bin:$PATH
    pip install --quiet --no-compile --constraint "$root/constraints.txt" "$2"
    use_commands
    use_site
    echo "Installed from $1: the demo, the commands, the readers and the site work."
}

cd "$scratch"
"${PYTHON:-python3}" -m venv builder
builder/bin/pip wheel --quiet --no-deps --wheel-dir dist "$root"
check wheel "$(echo "$scratch"/dist/timeloom-*.whl)[wiki]"
check git "timeloom[wiki] @ git+file://localhost$root" # An older pip refuses a URL with no host.

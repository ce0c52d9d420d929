"""The time and memory of one `timeloom compare`, from its start to its end, in an archive that is already ingested.

python -m benchmarks.comparison.speed ARCHIVE 'source:"NPR Online News"' 'source:"Fox Online News"'
"""

import argparse

from benchmarks.commands import measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("archive")
    parser.add_argument("queries", nargs=2)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    for _ in range(options.runs):
        usage = measure("compare", *options.queries, "--archive", options.archive, "--format", "json")
        print(f"{usage.seconds:.1f} s, {usage.cpu_seconds:.1f} CPU s, {usage.megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main()

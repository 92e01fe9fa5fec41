#!/usr/bin/env bash
# scripts/make-man understands the help of old and new versions of CLI11.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"
cd "$work"

cat >old.txt <<'END'
Does things.
Usage: tool [OPTIONS] SUBCOMMAND

Options:
  -h,--help                   Print this help
  --json                      Print JSON

Subcommands:
  sample                      Estimate

Examples:
  tool sample 1
  tool sample 2
END
cat >new.txt <<'END'
Does things.


tool [OPTIONS] SUBCOMMAND


OPTIONS:
  -h,     --help              Print this help

Options:
          --json              Print JSON

SUBCOMMANDS:
  sample                      Estimate

Examples:
tool sample 1
tool sample 2
END
cat >tool <<'END'
#!/bin/sh
case $1 in
  --version) echo "tool 1.0" ;;
  --help) cat "$HELP" ;;
  sample) echo "Estimates from random throws" ;;
esac
END
chmod +x tool

HELP=old.txt ends 0 "$root/scripts/make-man" ./tool "do things"
old=$output
has "$old" ".SH SYNOPSIS"
has "$old" "Estimates from random throws"
HELP=new.txt ends 0 "$root/scripts/make-man" ./tool "do things"
same "$output" "$old"

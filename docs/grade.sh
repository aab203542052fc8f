#!/usr/bin/env bash
# Usage: docs/grade.sh [FOLDER]
# Runs each .in under the folder (by default the shipped ones) on the jar, and compares with the .out beside it.
set -euo pipefail
unset XDG_STATE_HOME
root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
folder=${1:-$root/src/test/resources/transcripts}

# Ends with a reason, before anything was graded.
fail() {
  echo "$1" >&2
  exit 2
}

# Copies a transcript, with LF as its line end and without the version and date in its first line.
comparable() {
  tr -d '\r' | LC_ALL=C sed '1s/^Lights Out [^ ]* ([^)]*)/Lights Out VERSION (DATE)/'
}

# Runs a script in a new scratch folder, with copies of the sample files and of the files beside it.
run() {
  local flags # the three optional bytes before them are a BOM
  read -r -a flags <<<"$(tr -d '\r' <"$1" | LC_ALL=C sed -n 's/^\(...\)\{0,1\}# flags: //p' | tr '\n' ' ')"
  rm -rf "$scratch/run"
  cp -R "$root/src/test/resources/files" "$scratch/run"
  chmod -R u+w "$scratch/run"
  find "$(dirname "$1")/." -maxdepth 1 -type f -exec cp -f {} "$scratch/run" \;
  (cd "$scratch/run" && HOME=$PWD java -jar ../lightsout.jar ${flags[@]+"${flags[@]}"}) <"$1"
}

if [ $# -gt 1 ] || [ ! -d "$folder" ]; then
  fail "Usage: docs/grade.sh [FOLDER], where FOLDER holds scripts (.in) beside their transcripts (.out)."
fi
[ -f "$root/target/lightsout.jar" ] || fail "There is no jar yet. Build it with: mvn -q package -DskipTests"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$root/target/lightsout.jar" "$scratch" # in some locales Java cannot open a path with an accent
CDPATH='' cd -- "$folder"

passed=0
failed=0
while IFS= read -r -d '' script; do
  expected=${script%.in}.out
  run "$script" 2>"$scratch/stderr" | comparable >"$scratch/actual" || true # a script may expect any exit code
  if [ ! -f "$expected" ]; then
    echo "FAILED ${script#./}: there is no ${expected#./}"
    failed=$((failed + 1))
  elif comparable <"$expected" | diff -u -L "${expected#./}" -L actual - "$scratch/actual" >"$scratch/diff"; then
    echo "ok     ${script#./}"
    passed=$((passed + 1))
  else
    echo "FAILED ${script#./}"
    cat "$scratch/diff" "$scratch/stderr"
    failed=$((failed + 1))
  fi
done < <(find . -name '*.in' ! -type d -print0 | LC_ALL=C sort -z)
[ $((passed + failed)) -gt 0 ] || fail "There is no script (.in) under $folder."
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]

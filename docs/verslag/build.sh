#!/usr/bin/env bash
# Writes the hand-in to target/verslag: LightsOut.java, all sources as one file, and verslag.pdf.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."
here=docs/verslag
sources=src/main/java/lightsout
out=target/verslag
path=("$sources"/{Main,game/Puzzle,console/Input,Dialogue,console/{Menu,Screen}}.java) # what a student reads
printed=("${path[@]}" "$sources"/game/{Cell,Geometry,Chase,Lcg,Generator}.java)  # what the report lists

# Ends the build with a reason.
fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# Prints the values of one key in makers.txt, a line each, whichever editor saved it.
field() {
  KEY=$1 perl -ne 's/^\xEF\xBB\xBF//; print "$1\n" if /^\s*$ENV{KEY}\s*:\s*(\S.*?)\s*$/ai' "$here/makers.txt"
}

# Escapes text for a Java string, in ASCII because the listing takes nothing else.
for_java() {
  perl -CS -MEncode -pe 's/(["\\])/\\$1/g; s/([^\n -~])/unpack("H*", encode("UTF-16BE", $1)) =~ s{(....)}{\\u$1}gr/ge'
}

# Writes text in plain letters, for a comment: accents go, and a letter without a plain form becomes a question mark.
for_comment() {
  perl -CS -MUnicode::Normalize -pe '$_ = NFKD($_); s/\pM//g;
    tr/\x{F0}\x{D0}\x{111}\x{110}\x{F8}\x{D8}\x{142}\x{141}\x{131}\x{2019}\\/dDdDoOlLi\x27\//;
    s/\x{DF}/ss/g; s/\x{E6}/ae/g; s/\x{C6}/Ae/g; s/\x{153}/oe/g; s/\x{152}/Oe/g; s/\x{FE}/th/g; s/\x{DE}/Th/g;
    s/[^\n -~]/?/g'
}

# Escapes text for LaTeX, with each accent joined to its letter.
for_tex() {
  perl -CS -MUnicode::Normalize -pe '$_ = NFC($_); s/([&%\$#])|([\\~^_{}<>|"])/$1 ? "\\$1" : "\\texttt{\\char" . ord($2) . "}"/ge'
}

# Lists the source files in reading order: those that the report prints, and then the rest by folder.
in_order() {
  {
    printf '%s\n' "${printed[@]}"
    for folder in game text console additions/{keeping,answers,arguments,files,boards,boards/{lamps,typed,fields}}; do
      printf '%s\n' "$sources/$folder"/[A-Z]*.java
    done
  } | awk '!seen[$0]++'
}

# Prints a source file as a part of LightsOut.java. Main takes the file's name, as java runs the first class.
part() {
  MAKERS=$(for_java <<<"$makers") DATE=$(for_java <<<"$date") COMMAND="java LightsOut.java" perl -0pe '
    s/\r//g;
    s/\A.*?^package .*?;\n(\n|import .*?;\n)*/\n/ms;
    s/^public (?!final class Main)//m;
    s/\b(?<=class )Main\b|\bMain(?=\()/LightsOut/g;
    s/\b(String (MAKERS|DATE|COMMAND)) = ".*"/$1 = "$ENV{$2}"/g' "$1"
}

# Writes LightsOut.java, and code.tex, which gives the lines of each class that the report prints.
merge() {
  local java=$out/LightsOut.java first last
  {
    echo "// Lights Out, door $(for_comment <<<"$makers"), $(for_comment <<<"$date")."
    echo "// Programmeermethoden 2022 (Universiteit Leiden), derde opgave. Start met: java LightsOut.java"
    echo
    find "$sources" -name '*.java' -exec cat {} + | tr -d '\r' | grep '^import java' | sort -u
  } >"$java"
  in_order | while read -r file; do
    first=$(($(wc -l <"$java") + 2))
    part "$file" >>"$java"
    last=$(($(wc -l <"$java")))
    if [[ " ${printed[*]} " == *" $file "* ]]; then
      printf '\\klasse{%s}{%s}{%s}\n' "$(basename "$file" .java)" "$first" "$last"
    fi
  done >"$out/code.tex"
}

# Ends the build, naming the line, if TeX cannot set a name or the date of makers.txt.
check_letters() {
  printf '%s\n' "$(field makers)" "$date" "$hours" | while IFS= read -r line; do
    printf '\\documentclass{article}\\usepackage[T1]{fontenc}\\usepackage{lmodern}\\begin{document}.%s\\end{document}\n' \
      "$(for_tex <<<"$line")" >"$out/letters.tex"
    (cd "$out" && pdflatex -interaction=nonstopmode -halt-on-error letters.tex >/dev/null </dev/null) ||
      fail "TeX cannot set '$line'. Write it in Latin letters in $here/makers.txt."
  done
}

# Prints the macros that verslag.tex takes from makers.txt, and the lengths of all code and of the path.
macros() {
  local file
  printf '\\newcommand{\\regels}{%s}\n' "$(($(wc -l <"$out/LightsOut.java")))"
  printf '\\newcommand{\\padregels}{%s}\n' \
    "$(($(for file in "${path[@]}"; do part "$file" | sed '/-- Additions/,$d'; done | wc -l)))"
  printf '\\newcommand{\\makers}{%s}\n' "$(for_tex <<<"$makers")"
  printf '\\newcommand{\\datum}{%s}\n' "$(for_tex <<<"$date")"
  if [ -z "$hours" ]; then
    printf '%s\n' '\newcommand{\uren}{alle & \makers & niet bijgehouden \\}'
  else
    printf '\\newcommand{\\uren}{%s}\n' "$(for_tex <<<"$hours" | perl -pe 's/;/ &/g; s/^(.*)$/{}$1 \\\\/')"
  fi
}

perl -0777 -ne 'exit(utf8::decode($_) && !/\0/ ? 0 : 1)' <"$here/makers.txt" || fail "Save $here/makers.txt as UTF-8."
makers=$(field makers | perl -0pe 's/\n(?=.)/ en /g')
date=$(field datum | tail -n 1)
hours=$(field uren)
if [ -z "$makers" ] || [ -z "$date" ]; then
  fail "$here/makers.txt needs a line 'makers: ...' and a line 'datum: ...'."
fi
if [ -n "$hours" ] && grep -v '^[^;]*;[^;]*;[^;]*$' <<<"$hours" >&2; then
  fail "That line of $here/makers.txt must have the form 'uren: WEEK; NAME; HOURS'."
fi

mkdir -p "$out"
rm -f "$out/verslag.pdf"
merge
echo "Wrote $out/LightsOut.java"

if ! command -v pdflatex >/dev/null || ! kpsewhich listings.sty dutch.ldf lmodern.sty >/dev/null; then
  fail "The PDF needs pdflatex with the listings package, Dutch babel and Latin Modern. On Debian or Ubuntu:" \
    "  sudo apt-get install --no-install-recommends texlive-latex-recommended texlive-lang-european lmodern"
fi
check_letters
macros >"$out/makers.tex"
cp "$here/verslag.tex" "$here/scherm.png" "$out"
for pass in 1 2; do
  (cd "$out" && pdflatex -interaction=nonstopmode -halt-on-error verslag.tex >/dev/null) ||
    fail "pdflatex failed in pass $pass; see $out/verslag.log:" "$(grep -A 2 '^!' "$out/verslag.log")"
done
echo "Wrote $out/verslag.pdf"

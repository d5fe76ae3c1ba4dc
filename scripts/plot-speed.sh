#!/usr/bin/env bash
# Draws what `./dev bench --json FILE` wrote: each benchmark's ratio to its fastest peer, a row for each family.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

if (($# < 1 || $# > 2)); then
  echo "Usage: $0 BENCH.json [OUT.svg]   The default is docs/images/performance.svg." >&2
  exit 2
fi
need jq gnuplot-nox

# A line for each benchmark: height, ratio, 1 for double, and on a family's first line its four labels.
points=$(jq --raw-output '
  def family: split("/") | if .[0] | IN("tick", "terrain", "portal", "web") then .[:2] else .[:1] end | join("/");
  def times: if . < 1 then (. * 100 | round) / 100 elif . < 10 then (. * 10 | round) / 10 else round end;
  map(select(.peer)) | if length == 0 then error("no benchmark in it has a peer") else . end
  | group_by(.name) | map(min_by(.peer_ns) | .ratio = .peer_ns / .ns)
  | group_by(.name | family) | sort_by(map(.ratio | log) | -add / length)
  | to_entries[] | .key as $row | .value | sort_by(.ratio) as $all
  | ($all | map(select(.ratio < 1)) | length) as $behind
  | ($all | group_by(.peer) | sort_by(-length) | map(.[0].peer) | .[:2] + (if length > 2 then ["…"] else [] end)) as $peers
  | $all | to_entries[]
  | [$row + ([0, 0.2, -0.2, 0.1, -0.1][.key % 5]), .value.ratio, (if .value.name | test("(^|/)double") then 1 else 0 end)]
    + if .key > 0 then [] else [
        (.value.name | family), ($peers | join(", ")),
        ([$all[0, -1].ratio | times] | unique | map("\(.)×") | join(" to ")), "\($behind) of \($all | length)"
      ] end
  | @tsv' "$1")
rows=$(cut --fields 4 <<<"$points" | grep --count .)

picture=$(
  gnuplot <<END
\$points <<DATA
$points
DATA
set encoding utf8
set datafile separator tab
set terminal svg size 860, $((rows * 34 + 100)) font "sans-serif,13" background "white" noenhanced
ahead = 0x1f6fb2; behind = 0xc8321e
stats \$points using 2 nooutput
set logscale x
low = STATS_min < 0.5 ? STATS_min / 1.3 : 0.4
high = STATS_max > 2 ? STATS_max * 1.3 : 2.6
set xrange [low : high]
set yrange [$rows - 0.5 : -0.5]
set lmargin at screen 0.21; set rmargin at screen 0.75; set tmargin 2.5; set bmargin 4
set xtics (0.01, 0.03, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 300, 1000) format "%g×" scale 0
set ytics 0.5, 1 format "" scale 0
set grid xtics ytics linecolor "#dddddd" dashtype solid
unset border
unset key
set xlabel "The fastest peer's time over footwork's.   ● float   ○ double"
set object rectangle from graph 0, 0 to first 1, graph 1 fillcolor "#fdf0ee" fillstyle solid noborder behind
set arrow from first 1, graph 0 to first 1, graph 1 nohead linewidth 1.5
set label "slower" at first 1, graph 1 right offset -1, 1 textcolor rgb behind
set label "faster" at first 1, graph 1 left offset 1, 1 textcolor rgb ahead
set label "Family, and its peers" at graph 0, 1 right offset -1, 1
set label "Range" at graph 1, 1 left offset 1, 1
set label "Slower" at graph 1, 1 left offset 15, 1
colour(ratio) = ratio < 1 ? behind : ahead
plot \$points using 2:(\$3 > 0 ? NaN : \$1):(colour(\$2)) with points pointtype 7 pointsize 0.55 linecolor rgb variable, \\
  "" using 2:(\$3 > 0 ? \$1 : NaN):(colour(\$2)) with points pointtype 6 pointsize 0.6 linecolor rgb variable, \\
  "" using (low):1:4 with labels right offset -1, 0.35, \\
  "" using (low):1:5 with labels right offset -1, -0.35 font ",10" textcolor "#666666", \\
  "" using (high):1:6 with labels left offset 1, 0, \\
  "" using (high):1:7:(colour(\$2)) with labels left offset 15, 0 textcolor rgb variable
END
)
echo "$picture" >"${2:-$root/docs/images/performance.svg}"

#!/bin/sh
# Prints the Frictionless descriptor of the CSV files that SHA256SUMS lists.
# Usage: datapackage.sh CSV_FOLDER DESCRIPTIONS_FOLDER VERSION
#
# The export stage has left each table's title and schema in DESCRIPTIONS_FOLDER/NAME.json.
set -eu

cat <<END
{
  "profile": "tabular-data-package",
  "name": "cgatlas",
  "title": "Tables from an atlas of small combinatorial games",
  "version": "$3",
  "resources": [
END
separator=
while read -r hash file; do
    bytes=$(wc -c <"$1/$file")
    description=$(cat "$2/${file%.csv}.json")
    cat <<END
    $separator{
      "profile": "tabular-data-resource",
      "name": "${file%.csv}",
      "path": "$file",
      "format": "csv",
      "mediatype": "text/csv",
      "encoding": "utf-8",
      "dialect": {"delimiter": ",", "lineTerminator": "\\n", "doubleQuote": true},
      "bytes": $bytes,
      "hash": "sha256:$hash",
$description
END
    separator='}, '
done <"$1/SHA256SUMS"
printf '    }\n  ]\n}\n'

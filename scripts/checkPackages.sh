#!/bin/sh
# Checks the tarballs that `pnpm tarballs` left in dist/, as a user would get them.
set -e
for tarball in dist/*.tgz; do
  # Nothing requires the element or the contest's server.
  case "$tarball" in *element* | *contest*) profile=esm-only ;; *) profile=node16 ;; esac
  publint --strict "$tarball"
  attw --profile "$profile" --format ascii --no-summary --no-color --exclude-entrypoints styles.css -- "$tarball"
done

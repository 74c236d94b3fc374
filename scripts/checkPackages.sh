#!/bin/sh
# Checks the tarballs that `pnpm tarballs` left in dist/, as a user would get them.
set -e
for tarball in dist/*.tgz; do
  publint --strict "$tarball"
  attw --profile esm-only --format ascii --no-summary --no-color --exclude-entrypoints styles.css -- "$tarball"
done

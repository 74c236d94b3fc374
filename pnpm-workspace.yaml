packages:
  - packages/*
  - apps/*
  - e2e/install/react-18

verifyDepsBeforeRun: install

allowBuilds:
  esbuild: false

# Stories and tests at the root import the package. A `workspace:` dependency there would break npm's git installs.
publicHoistPattern:
  - '@snakekit/react-snake'

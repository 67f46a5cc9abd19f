packages:
  - apps/*
  - packages/*
  - e2e

allowBuilds:
  "@apollo/protobufjs": false
  "@photostructure/sqlite": false
  esbuild: false
  sharp: false

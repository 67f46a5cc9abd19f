packages:
  - apps/*
  - packages/*
  - e2e

# The `prepare` script builds the package, and itself installs, so an install must not run it.
ignoreScripts: true

allowBuilds:
  "@apollo/protobufjs": false
  "@photostructure/sqlite": false
  esbuild: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false

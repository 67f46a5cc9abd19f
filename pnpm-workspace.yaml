packages:
  - apps/*
  - packages/*
  - e2e

allowBuilds:
  "@apollo/protobufjs": false
  "@photostructure/sqlite": false
  esbuild: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false

packages:
  - packages/*
  - tools/*

allowBuilds:
  node: true # Node 24 for the dsh CLI in the end-to-end tests
  deno: false # its binary comes in a package of its own
  esbuild: false
  '@deepseek-ai/dsh-subprocess-local': false
  '@google/genai': false
  koffi: false
  node-pty: false
  protobufjs: false

# dsh 0.1.0-rc.8 does not boot on later releases of these.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-timer': 1.1.3

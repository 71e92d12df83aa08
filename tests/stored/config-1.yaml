# A .cr-preflight.yaml with every key of version 1.
version: 1
paths: [apps]
exclude: [drafts, "*.example.yaml"]
settings: ci/settings.yaml
old: [ci/old.yaml]
cluster: [ci/dump.yaml]
crds: [ci/crds.yaml]
schemaLocation: [ci]
requireSchemas: false
namespace: team-a
render: false
showDefaults: true
format: text
failOn: warning
baseline: ci/baseline.json
unsafeFixes: false

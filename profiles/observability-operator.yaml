name: observability-operator
title: Observability Operator
upstream: {repo: redhat-developer/observability-operator, tag: v4.2.1}
operator:
  newest: 4.2.1
  # rhobs/observability-operator is another project.
  images: [rhoas/observability-operator]
  source: Makefile
  memory:
    warnBelow: 500Mi
    why: it was killed at the 30Mi that it once shipped with
    source: config/manager/manager.yaml, config/manager/manager.yaml@v3.0.2

summary: The memory request was above the limit, so the init Job was refused and the cluster never recovered, even after a
  repair.
verdict: reject
path: spec.resources.requests.memory
source: cloudnative-pg/cloudnative-pg issue 2661

summary: A storage option was indented under the resource limits, so the broker pods could not be decoded. The fix should
  say that it belongs under storage.
verdict: reject
path: spec.kafka.resources.limits.deleteClaim
source: strimzi/strimzi-kafka-operator issue 8430

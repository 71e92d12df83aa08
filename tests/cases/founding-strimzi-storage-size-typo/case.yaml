summary: The storage size had a unit that does not exist (the report does not show which), and the CRD has no pattern for
  it.
verdict: reject
path: spec.kafka.storage.size
source: strimzi/strimzi-kafka-operator issue 8430

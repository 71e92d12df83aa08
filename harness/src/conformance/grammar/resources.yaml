# Quantities, resource requirements and claims.
quantity:
  $any: ["1", 2, 500Mi, 1G, 100m, "0.5", 1.5Gi]
  $odd: ["", " ", "0", 0, "-1", -1, "-0", "+1", " 1", "1 ", "1 Gi", 1GB, 1gi, 1g, 1K, 1k, 1ki, 1KiB, 1Gib, 1MI, 1mi, 1B, "1,5", "1_000", "0x10", "1.", ".5",
    ".", "+", "-", Gi, m, "1e3", "1E3", "1e", 1E, 1Ei, "1e-3", "1e+3", "1e1.5", 1e3Mi, 1.2.3, 1n, 1u, 1µ, "50%", unlimited, "null", 1Gi1, "1\n", "１",
    0.25, 1.0e+30, true, "9223372036854775808", 8Ei, "1e100", "0.0000000001", "{{ .Values.size }}", "${SIZE}"]
spelling:
  $join:
  - {$any: ["", "", "", "", "", "", "+"], $odd: ["-", " ", "--", "+-", "\t"]}
  - {$any: ["0", "1", "007", "128", "1000", "1024", "1.5", "0.001", "1.", ".25", "1.0000000001", "9223372036854775807"], $odd: ["", ".", "1..5", "1,5"]}
  - $any: ["", "", "n", u, m, k, M, G, T, P, E, Ki, Mi, Gi, Ti, Pi, Ei, e0, e3, E6, e-3, e+2, e-12, e18]
    $odd: [K, g, t, i, ki, mi, KI, Mb, MB, GiB, " Mi", "Mi ", e, e+, e1.5, e3m, ee3, Zi, mm, e007, e99, e-99, "%"]
quantities:
  $any:
  - limits: {$map: [{$any: [cpu, memory, ephemeral-storage]}, $spelling]}
  - {requests: {cpu: $spelling}, limits: {cpu: {$any: [$spelling, 1Ei]}}}
  - {requests: {memory: $spelling}, limits: {memory: {$any: [$spelling, 1Ei]}}}
resources:
  requests?: {cpu?: {$any: [100m, "0.5", 1, "0"]}, memory?: {$any: [64Mi, 1G, 1073741824]}, ephemeral-storage??: 1Gi}
  limits?: {cpu?: {$any: ["1", 2, 1500m]}, memory?: {$any: [1Gi, 2G, 1024Mi]}, ephemeral-storage??: {$any: [1Gi, 1T]}}
  $also:
  - {requests: {cpu: $quantity}, limits: {cpu: null}}
  - {requests: {cpu: 1001m}, limits: {cpu: 1}}
  - {requests: {cpu: 1000m}, limits: {cpu: 1}}
  - {requests: {cpu: 1000001u}, limits: {cpu: 1}}
  - {requests: {cpu: 1200u}, limits: {cpu: 1100u}}
  - {requests: {cpu: 1m}, limits: {cpu: 0}}
  - {requests: {memory: 1Gi}, limits: {memory: 1G}}
  - {requests: {memory: 1G}, limits: {memory: 1Gi}}
  - {requests: {memory: 1073741825}, limits: {memory: 1Gi}}
  - {requests: {memory: 512Mi}, limits: {memory: 512m}}
  - {requests: {memory: 9Ei}, limits: {memory: 8Ei}}
  - {requests: {memory: 10E}, limits: {memory: 9E}}
  - {requests: {ephemeral-storage: 2Gi}, limits: {ephemeral-storage: 2047Mi}}
  - {limits: {example.com/gpu: 1}}
  - {requests: {example.com/gpu: 1}}
  - {requests: {example.com/gpu: 0}}
  - {requests: {example.com/gpu: 1}, limits: {example.com/gpu: 2}}
  - {requests: {example.com/gpu: 2000m}, limits: {example.com/gpu: 2}}
  - {limits: {example.com/gpu: 500m}}
  - {limits: {example.com/gpu: "0.9999"}}
  - {limits: {example.com/gpu: -1}}
  - {requests: {kubernetes.io/widget: 500m}}
  - {requests: {node.kubernetes.io/widget: 1}, limits: {node.kubernetes.io/widget: 2}}
  - {limits: {requests.example.com/gpu: 1}}
  - {limits: {"<p*244>/gpu": 1}}
  - {limits: {"<p*245>/gpu": 1}}
  - {limits: {Example.com/gpu: 1}}
  - {limits: {example.com/a/b: 1}}
  - {limits: {gpu: 1}}
  - {limits: {CPU: 1}}
  - {limits: {mem: 1Gi}}
  - {requests: {storage: 1Gi}}
  - {requests: {pods: 1}}
  - {limits: {ephemeralStorage: 1Gi}}
  - {limits: {hugepages-2Mi: 4Mi, memory: 1Gi}}
  - {limits: {hugepages-2Mi: 3Mi, memory: 1Gi}}
  - {limits: {hugepages-2Mi: 0, memory: 1Gi}}
  - {limits: {hugepages-1Gi: 2Gi, hugepages-2Mi: 2Mi, cpu: 2}}
  - {limits: {hugepages-2MB: 4Mi, memory: 1Gi}}
  - {limits: {hugepages-0: 4Mi, memory: 1Gi}}
  - {limits: {hugepages-500m: 4, memory: 1Gi}}
  - {limits: {hugepages-2Mi: 4Mi, cpu: null, memory: null}, requests: null}
  - {limits: {hugepages-2Mi: 4Mi}, requests: {hugepages-2Mi: 2Mi, cpu: 1}}
  - {requests: {hugepages-2Mi: 2Mi, cpu: 1}}
  - {claims: [{name: gpu}]}
  - {claims: [{name: gpu, request: $dnsLabel}]}
  - {claims: [{name: gpu, request: Big_One}]}
  - {claims: [{name: gpu, request: a}, {name: gpu, request: b}]}
  - {claims: [{name: gpu, request: a}, {name: gpu, request: a}]}
  - {claims: [{name: gpu}, {name: gpu, request: a}]}
  - {claims: [{name: gpu}, {name: gpu}]}
  - {claims: [{name: ""}]}
storageSize: {$any: [10Gi, 500M, $quantity, $spelling]}
dataSource:
  $any: [{kind: PersistentVolumeClaim, name: $word}, {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: $word}]
  $also:
  - {apiGroup: null, kind: VolumeSnapshot}
  - {apiGroup: "", kind: PersistentVolumeClaim}
  - {apiGroup: example.com, kind: Backup}
  - {apiGroup: example.com, kind: ""}
  - {apiGroup: Example_com, kind: Backup}
  - {apiGroup: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot}
claimSpec:
  accessModes:
    $any: [[ReadWriteOnce], [ReadWriteMany, ReadOnlyMany], [ReadWriteOncePod]]
    $odd: [[], [RWO], [readwriteonce], [""], [ReadWriteOnce, ReadWriteOnce], [ReadWriteOncePod, ReadWriteOnce], [ReadWriteOncePod, ReadWriteOncePod]]
  resources:
    requests: {storage: {$any: [1Gi, 100G, $quantity]}}
    $also:
    - {limits: {storage: 1m}}
    - {limits: {storage: -1}}
    - {limits: {storage: 1GB}}
    - {requests: {cpu: 1, iops: -1}}
    - {requests: null, limits: {storage: 1Gi}}
    - {requests: {storage: null, size: 1Gi}}
  storageClassName?: $subdomain
  volumeMode?: {$any: [Filesystem, Block], $odd: ["", filesystem, Raw]}
  volumeName??: $word
  volumeAttributesClassName??: $subdomain
  selector??: $labelSelector
  $any: [{}, {}, {dataSource: $dataSource}, {dataSourceRef: $dataSource}]
  $also:
  - {dataSource: {apiGroup: "", kind: PersistentVolumeClaim, name: a}, dataSourceRef: {apiGroup: "", kind: PersistentVolumeClaim, name: a}}
  - {dataSource: {apiGroup: null, kind: PersistentVolumeClaim, name: a}, dataSourceRef: {apiGroup: "", kind: PersistentVolumeClaim, name: a}}
  - {dataSource: {apiGroup: null, kind: PersistentVolumeClaim, name: a}, dataSourceRef: {apiGroup: null, kind: PersistentVolumeClaim, name: b}}
  - {dataSource: null, dataSourceRef: {kind: PersistentVolumeClaim, name: a, namespace: other}}
  - {dataSource: null, dataSourceRef: {kind: PersistentVolumeClaim, name: a, namespace: Not_Valid}}

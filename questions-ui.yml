# Written by `make generate`; an edit here is lost.
# These settings are edited as YAML: profiles, overrides.
questions:
- group: Settings
  type: map[
  default: {}
  label: Severities
  required: false
  tooltip: >-
    deny, warn or off for a rule id. The key * is for the rest, and takes warn or
    off.
  variable: rules
- group: Settings
  type: boolean
  default: false
  label: Strict shapes
  required: false
  tooltip: A fault in what only looks like a Kubernetes type denies too.
  variable: strictShapes
- group: Settings
  type: boolean
  default: false
  label: Strict updates
  required: false
  tooltip: A fault that is already stored denies an update too.
  variable: strictUpdates
- group: Settings
  type: string
  default: ""
  label: Kubernetes version
  required: false
  tooltip: >-
    Such as 1.31 or openshift-4.18. If empty, it is read from Nodes where that is
    allowed.
  variable: kubernetesVersion
- group: Settings
  type: array[
  default: []
  label: Look-ups
  required: false
  tooltip: >-
    Kinds that the policy may read, out of Deployment, Node, Namespace, LimitRange,
    ResourceQuota, StorageClass, PriorityClass, RuntimeClass, ServiceAccount,
    OperatorGroup, KafkaNodePool and those that references lead to, such as Service or
    Issuer.cert-manager.io. Each also needs contextAwareResources and RBAC. Set
    timeoutEvalSeconds to 10, or a slow look-up denies.
  variable: lookups
- group: Settings
  type: array[
  default: []
  label: Exempt images
  required: false
  tooltip: >-
    Containers with such an image get no bounds or defaults. A final * matches any
    ending.
  variable: ignoreImages
- group: Memory
  type: string
  default: ""
  label: Default request
  required: false
  tooltip: Added where neither a request nor a limit is set.
  variable: memory.defaultRequest
- group: Memory
  type: string
  default: ""
  label: Default limit
  required: false
  tooltip: Added where no limit is set, and raised to the request if need be.
  variable: memory.defaultLimit
- group: Memory
  type: string
  default: ""
  label: Least request
  required: false
  tooltip: A smaller request is denied.
  variable: memory.minRequest
- group: Memory
  type: string
  default: ""
  label: Greatest request
  required: false
  tooltip: A larger request is denied.
  variable: memory.maxRequest
- group: Memory
  type: string
  default: ""
  label: Least limit
  required: false
  tooltip: A smaller limit is denied.
  variable: memory.minLimit
- group: Memory
  type: string
  default: ""
  label: Greatest limit
  required: false
  tooltip: A larger limit is denied, and so is a limit of 0.
  variable: memory.maxLimit
- group: Memory
  type: string
  default: ""
  label: Greatest ratio
  required: false
  tooltip: How many times its request a limit may be.
  variable: memory.maxLimitRequestRatio
- group: Memory
  type: boolean
  default: false
  label: Required
  required: false
  tooltip: A request and a limit must be set for each container that the policy knows of.
  variable: memory.required
- group: Memory
  type: boolean
  default: false
  label: Required, with no bounds
  required: false
  tooltip: As Required, and the bounds are not applied.
  variable: memory.ignoreValues
- group: CPU
  type: string
  default: ""
  label: Default request
  required: false
  tooltip: Added where neither a request nor a limit is set.
  variable: cpu.defaultRequest
- group: CPU
  type: string
  default: ""
  label: Default limit
  required: false
  tooltip: Added where no limit is set, and raised to the request if need be.
  variable: cpu.defaultLimit
- group: CPU
  type: string
  default: ""
  label: Least request
  required: false
  tooltip: A smaller request is denied.
  variable: cpu.minRequest
- group: CPU
  type: string
  default: ""
  label: Greatest request
  required: false
  tooltip: A larger request is denied.
  variable: cpu.maxRequest
- group: CPU
  type: string
  default: ""
  label: Least limit
  required: false
  tooltip: A smaller limit is denied.
  variable: cpu.minLimit
- group: CPU
  type: string
  default: ""
  label: Greatest limit
  required: false
  tooltip: A larger limit is denied, and so is a limit of 0.
  variable: cpu.maxLimit
- group: CPU
  type: string
  default: ""
  label: Greatest ratio
  required: false
  tooltip: How many times its request a limit may be.
  variable: cpu.maxLimitRequestRatio
- group: CPU
  type: boolean
  default: false
  label: Required
  required: false
  tooltip: A request and a limit must be set for each container that the policy knows of.
  variable: cpu.required
- group: CPU
  type: boolean
  default: false
  label: Required, with no bounds
  required: false
  tooltip: As Required, and the bounds are not applied.
  variable: cpu.ignoreValues
- group: Ephemeral storage
  type: string
  default: ""
  label: Default request
  required: false
  tooltip: Added where neither a request nor a limit is set.
  variable: ephemeralStorage.defaultRequest
- group: Ephemeral storage
  type: string
  default: ""
  label: Default limit
  required: false
  tooltip: Added where no limit is set, and raised to the request if need be.
  variable: ephemeralStorage.defaultLimit
- group: Ephemeral storage
  type: string
  default: ""
  label: Least request
  required: false
  tooltip: A smaller request is denied.
  variable: ephemeralStorage.minRequest
- group: Ephemeral storage
  type: string
  default: ""
  label: Greatest request
  required: false
  tooltip: A larger request is denied.
  variable: ephemeralStorage.maxRequest
- group: Ephemeral storage
  type: string
  default: ""
  label: Least limit
  required: false
  tooltip: A smaller limit is denied.
  variable: ephemeralStorage.minLimit
- group: Ephemeral storage
  type: string
  default: ""
  label: Greatest limit
  required: false
  tooltip: A larger limit is denied, and so is a limit of 0.
  variable: ephemeralStorage.maxLimit
- group: Ephemeral storage
  type: string
  default: ""
  label: Greatest ratio
  required: false
  tooltip: How many times its request a limit may be.
  variable: ephemeralStorage.maxLimitRequestRatio
- group: Ephemeral storage
  type: boolean
  default: false
  label: Required
  required: false
  tooltip: A request and a limit must be set for each container that the policy knows of.
  variable: ephemeralStorage.required
- group: Ephemeral storage
  type: boolean
  default: false
  label: Required, with no bounds
  required: false
  tooltip: As Required, and the bounds are not applied.
  variable: ephemeralStorage.ignoreValues

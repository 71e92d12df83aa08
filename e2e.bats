#!/usr/bin/env bats
# policy.wasm under `kwctl run`, or under the harness where kwctl is not installed: `make e2e-tests`.

bats_require_minimum_version 1.5.0
load tests/e2e/helpers

setup_file() {
  cd "$BATS_TEST_DIRNAME" && choose_runner
}

OVER_LIMIT='.spec.resources.requests.memory = "2Gi"'
TOLERATING='.spec.tolerations = [{key: "dedicated", operator: "Exists"}]'
CPU_DEFAULT='{"cpu": {"defaultLimit": "2"}}'

@test "a sound resource is admitted in silence" {
  evaluate "$(create postgres)"
  admitted_in_silence
}

@test "a request above its limit is denied at its field" {
  evaluate "$(create postgres "$OVER_LIMIT")"
  denied spec.resources.requests.memory request-over-limit "2Gi is above the limit of 1Gi"
}

@test "every fault is told at once" {
  evaluate "$(create postgres "$OVER_LIMIT"' | .spec.resources.requests.cpu = "2"')"
  denied spec.resources.requests.cpu request-over-limit
  denied spec.resources.requests.memory request-over-limit
}

@test "a kind with no profile is searched by shape" {
  evaluate "$(create postgres "$OVER_LIMIT"' | .apiVersion = "example.com/v1" | .spec |= {pools: [.]}')"
  denied 'spec.pools[0].resources.requests.memory' request-over-limit
}

@test "a legal but absurd quantity is a warning" {
  evaluate "$(create postgres '.spec.resources.requests.memory = "512m"')"
  warned spec.resources.requests.memory implausible-quantity 512Mi
}

@test "mutation: a missing limit is added, and a warning says so" {
  evaluate "$(create cockroach)" --settings-json "$CPU_DEFAULT"
  patched '[{"op": "add", "path": "/spec/resources/limits/cpu", "value": "2"}]'
  warned spec.resources.limits.cpu default-added
}

@test "mutation: nothing is added unless the settings ask" {
  evaluate "$(create cockroach)"
  admitted_in_silence
}

@test "mutation: a running database is not restarted for a default" {
  evaluate "$(update cockroach . '.spec.nodes = 5')" --settings-json "$CPU_DEFAULT"
  admitted_in_silence
}

@test "settings: those of container-resources load as they are" {
  evaluate "$(create postgres)" --settings-path tests/e2e/container-resources-settings.yaml
  denied spec.resources.limits.memory above-maximum 512Mi
}

@test "settings: a rule can be turned down to a warning, or off" {
  evaluate "$(create postgres "$OVER_LIMIT")" --settings-json '{"rules": {"*": "warn"}}'
  warned spec.resources.requests.memory request-over-limit
  evaluate "$(create postgres "$OVER_LIMIT")" --settings-json '{"rules": {"request-over-limit": "off"}}'
  admitted_in_silence
}

@test "settings: an unknown key, rule or kind is refused with the nearest valid one" {
  evaluate "$(create postgres)" --settings-json '{"memory": {"maxLimt": "1Gi"}}'
  settings_refused maxLimt maxLimit
  evaluate "$(create postgres)" --settings-json '{"rules": {"request-over-limt": "warn"}}'
  settings_refused request-over-limt request-over-limit
  evaluate "$(create postgres)" --settings-json '{"lookups": ["StorageClas"]}'
  settings_refused StorageClas StorageClass
}

@test "settings: a contradiction is refused" {
  evaluate "$(create postgres)" --settings-json '{"memory": {"defaultLimit": "2Gi", "maxLimit": "1Gi"}}'
  settings_refused defaultLimit maxLimit
}

@test "settings: the Kubernetes version judges an operator's release" {
  evaluate "$(create argocd-subscription)" --settings-json '{"kubernetesVersion": "openshift-4.6"}'
  denied spec.startingCSV operator-kubernetes-version
}

@test "exempt: deleting a faulty object" {
  evaluate "$(delete postgres "$OVER_LIMIT")"
  admitted_in_silence
}

@test "exempt: an object that is being deleted" {
  evaluate "$(update postgres '.metadata.deletionTimestamp = "2026-01-05T09:00:00Z"' "$OVER_LIMIT")"
  admitted_in_silence
}

@test "exempt: a subresource" {
  evaluate "$(update postgres . "$OVER_LIMIT" | jq '.request.subResource = "status"')"
  admitted_in_silence
}

@test "exempt: an update of metadata and status alone, even with strictUpdates" {
  evaluate "$(update postgres "$OVER_LIMIT" '.metadata.finalizers = [] | .status.ready = false')" \
    --settings-json '{"strictUpdates": true}'
  admitted_in_silence
}

@test "the ignore annotation silences a rule, unless the settings name it with deny" {
  ignoring=$(create postgres "$OVER_LIMIT"' | .metadata.annotations["cr-preflight/ignore"] = "request-over-limit"')
  evaluate "$ignoring"
  admitted_in_silence
  evaluate "$ignoring" --settings-json '{"rules": {"request-over-limit": "deny"}}'
  denied spec.resources.requests.memory request-over-limit
}

@test "stored fault: it only warns on another change, or on a step toward repair" {
  evaluate "$(update postgres "$OVER_LIMIT" '.spec.instances = 3')"
  warned spec.resources.requests.memory request-over-limit
  evaluate "$(update postgres "$OVER_LIMIT" '.spec.resources.requests.memory = "1536Mi"')"
  warned spec.resources.requests.memory request-over-limit
}

@test "stored fault: making it worse is denied" {
  evaluate "$(update postgres "$OVER_LIMIT" '.spec.resources.requests.memory = "4Gi"')"
  denied spec.resources.requests.memory request-over-limit
}

@test "stored fault: strictUpdates denies it" {
  evaluate "$(update postgres "$OVER_LIMIT" '.spec.instances = 3')" --settings-json '{"strictUpdates": true}'
  denied spec.resources.requests.memory request-over-limit
}

@test "malformed: a value of the wrong type is a finding" {
  evaluate "$(create postgres '.spec.resources.limits.cpu = false')"
  denied spec.resources.limits.cpu invalid-quantity
}

@test "malformed: a spec of any type gets an answer, not a guest error" {
  for spec in null 7 '"text"' '[[]]' '{resources: [null], storage: 0}'; do
    evaluate "$(create postgres ".spec = $spec")" --settings-json "$CPU_DEFAULT"
    response '.allowed or .status.code == 422'
  done
}

@test "malformed: an object that is no map is denied, and not echoed" {
  evaluate "$(create postgres | jq '.request.object = ["hunter2"]')"
  response '.allowed == false and .status.code == 422 and (.status.message | contains("hunter2") | not)'
}

# A recording that does not match only makes the look-up fail, so these assert on what it revealed.

@test "look-up: the running operator has the field's gate off" {
  evaluate_replaying operator-with-gates-off Deployment "$(create cockroach "$TOLERATING")"
  denied spec.tolerations feature-gate-off TolerationRules
}

@test "look-up: the control plane is too old for the operator" {
  evaluate_replaying nodes-of-1.19 Node "$(create argocd-subscription)"
  denied spec.startingCSV operator-kubernetes-version 1.19
}

@test "look-up: an object that the host cannot find is missing" {
  evaluate_replaying no-such-priority-class PriorityClass "$(create postgres '.spec.priorityClassName = "urgent"')"
  warned spec.priorityClassName missing-reference urgent
}

@test "look-up: a failure in the host gives not-checked, and no denial" {
  evaluate_replaying deployments-unavailable Deployment "$(create cockroach "$TOLERATING")"
  response '.allowed and any(.warnings[]; endswith("[not-checked]") and contains("reading Deployment objects failed"))'
}

@test "look-up: a list that RBAC refuses gives not-checked, and no denial" {
  evaluate_replaying nodes-forbidden Node "$(create argocd-subscription)"
  response '.allowed and any(.warnings[]; endswith("list and watch nodes [not-checked]"))'
}

@test "look-up: a kind that the host does not grant gives not-checked, and no denial" {
  evaluate "$(create argocd-subscription)" --settings-json '{"lookups": ["Node"]}'
  response '.allowed and any(.warnings[]; endswith("[not-checked]") and contains("Node to its contextAwareResources"))'
}

# What e2e.bats is written with. A test hands a request to `evaluate`, then asserts on the response.

# Sets RUNNER, which takes kwctl's arguments, and MODULE.
choose_runner() {
  if command -v kwctl >/dev/null; then
    export RUNNER=kwctl MODULE=$BATS_FILE_TMPDIR/annotated-policy.wasm
    kwctl annotate --metadata-path metadata.yml --output-path "$MODULE" policy.wasm
    echo "# Using kwctl, on the annotated module" >&3
  else
    export RUNNER=${CARGO_TARGET_DIR:-target}/debug/harness MODULE=policy.wasm
    echo "# Using the harness, since kwctl is not installed" >&3
  fi
}

# object NAME [JQ-FILTER]: tests/e2e/NAME.json, edited.
object() {
  jq -c "${2:-.}" "tests/e2e/$1.json"
}

# review OPERATION OBJECT STORED: an AdmissionReview, as the API server writes it.
review() {
  jq -nc --arg operation "$1" --argjson object "$2" --argjson stored "$3" '
    ($object // $stored) as $subject
    | ($subject.apiVersion | split("/") | {group: .[0], version: .[1]}) as $api
    | {apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request: {
        uid: "e2e", operation: $operation, userInfo: {username: "developer"},
        kind: ($api + {kind: $subject.kind}),
        resource: ($api + {resource: (($subject.kind | ascii_downcase) + "s")}),
        name: $subject.metadata.name, namespace: $subject.metadata.namespace,
        object: $object, oldObject: $stored}}'
}

# create NAME [JQ-FILTER]
create() { review CREATE "$(object "$@")" null; }

# update NAME STORED-FILTER CHANGE-FILTER: the change is made to the stored object.
update() { review UPDATE "$(object "$1" "$2 | $3")" "$(object "$1" "$2")"; }

# delete NAME [JQ-FILTER]
delete() { review DELETE null "$(object "$@")"; }

# evaluate REVIEW [FLAG...]: sets $status, $output and $stderr.
evaluate() {
  echo "$1" >"$BATS_TEST_TMPDIR/request.json"
  run --separate-stderr "$RUNNER" run --request-path "$BATS_TEST_TMPDIR/request.json" "${@:2}" "$MODULE"
  # Shown if the test fails.
  printf '%s\n' "$output" "$stderr"
}

# evaluate_replaying RECORDING KIND REVIEW: with look-ups of KIND answered by tests/e2e/RECORDING.yaml.
evaluate_replaying() {
  evaluate "$3" --settings-json "{\"lookups\": [\"$2\"]}" --allow-context-aware \
    --replay-host-capabilities-interactions "tests/e2e/$1.yaml"
}

# response JQ-CONDITION [JQ-FLAG...]. kwctl exits with 0 on a denial too, so that proves little.
response() {
  [ "$status" -eq 0 ] && jq -e "${@:2}" "$1" <<<"$output" >/dev/null
}

# has_finding JQ-LINES PATH RULE [TEXT]
has_finding() {
  response "any($1;"' startswith($path + ": ") and endswith(" [" + $rule + "]") and contains($text))' \
    --arg path "$2" --arg rule "$3" --arg text "${4:-}"
}

# denied PATH RULE [TEXT]
denied() {
  response '.allowed == false and .status.code == 422' &&
    has_finding '.status.message | split("\n")[]' "$@"
}

# warned PATH RULE [TEXT]
warned() {
  response '.allowed' && has_finding '.warnings[]?' "$@"
}

admitted_in_silence() {
  response '.allowed and .warnings == null and .patch == null'
}

# patched JSON-PATCH
patched() {
  response '.allowed and .patchType == "JSONPatch" and (.patch | @base64d | fromjson) == $patch' --argjson patch "$1"
}

# settings_refused TEXT...
settings_refused() {
  [[ $status -ne 0 && $stderr == *"Provided settings are not valid"* ]] || return
  for text; do [[ $stderr == *"$text"* ]] || return; done
}

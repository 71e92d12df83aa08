# Every target sets up the tools that it needs: see scripts/with-tools.

export CARGO_TARGET_DIR ?= $(CURDIR)/target
CASES ?= tests/cases

WITH := scripts/with-tools
CARGO := $(WITH) rust-wasm -- cargo
WASM := --target wasm32-unknown-unknown
WASM_DIR := $(CARGO_TARGET_DIR)/wasm32-unknown-unknown/wasm
BIN := $(CARGO_TARGET_DIR)/debug
HARNESS := $(BIN)/harness
# The harness is built apart: with the other crates' features, wasmtime would be compiled again.
OTHER_CRATES := --workspace --exclude cr-preflight-harness

# Cargo knows what is stale, so it is always asked; the copy changes only when its output does.
copy-if-changed = cmp -s "$(1)" $@ || install -m $(2) "$(1)" $@

.PHONY: FORCE harness tools baselines one-profile demo test e2e-tests lint facts cases conformance conformance-admission schema-conformance corpus e2e-cluster kubewarden-programs bench clean
.NOTPARALLEL:

# Cargo optimises at link time only if it is asked for the one crate type.
MODULE := --lib --crate-type cdylib --profile wasm $(WASM)

policy.wasm: FORCE
	$(CARGO) rustc -p cr-preflight-policy $(MODULE)
	@$(call copy-if-changed,$(WASM_DIR)/cr_preflight_policy.wasm,644)

cr-preflight: FORCE
	$(WITH) rust -- cargo build --release --manifest-path cli/Cargo.toml --bin cr-preflight
	@$(call copy-if-changed,$(CARGO_TARGET_DIR)/release/cr-preflight,755)

harness:
	$(CARGO) build -p cr-preflight-harness

# With the features that the tests have, so that no dependency is compiled twice.
tools:
	$(WITH) rust -- cargo build $(OTHER_CRATES) --bins --tests

# The two modules that policy.wasm is measured against.
baselines:
	$(CARGO) build -p cr-preflight-baselines --examples --profile wasm $(WASM)
	@mkdir -p target/baselines
	@cp "$(WASM_DIR)"/examples/accept_only.wasm "$(WASM_DIR)"/examples/sdk_parse.wasm target/baselines

demo: policy.wasm
	$(CARGO) run -p cr-preflight-harness --no-default-features --bin demo

test: policy.wasm baselines e2e-tests
	$(WITH) rust-wasm kustomize helm -- cargo test $(OTHER_CRATES)
	$(CARGO) test -p cr-preflight-harness

e2e-tests: policy.wasm harness
	$(WITH) bats jq -- bats e2e.bats

lint:
	$(WITH) rust-lint -- cargo fmt --all --check
	$(WITH) rust-lint -- cargo clippy --workspace --all-targets -- -D warnings
	$(WITH) rust-lint -- cargo clippy -p cr-preflight-policy --lib $(WASM) -- -D warnings
	$(WITH) rust-lint -- cargo clippy -p cr-preflight-baselines --examples $(WASM) -- -D warnings
	$(WITH) actionlint -- actionlint

# With CORPUS the command judges them, with their CRDs.
cases: harness $(if $(CORPUS),tools,policy.wasm)
	"$(HARNESS)" cases "$(CASES)" $(if $(CORPUS),--command "$(BIN)/cr-preflight" $(addprefix --corpus ,$(CORPUS))) $(ARGS)

# The module once more with a single profile, to show what the other profiles cost a request.
one-profile: TREE := $(CURDIR)/target/one-profile
one-profile:
	@mkdir -p $(TREE)/profiles target/baselines
	@cp -p profiles/cloudnative-pg.yaml $(TREE)/profiles
	CR_PREFLIGHT_PROFILES=$(TREE)/profiles $(CARGO) rustc -p cr-preflight-policy --target-dir $(TREE)/target $(MODULE)
	@cp $(TREE)/target/wasm32-unknown-unknown/wasm/cr_preflight_policy.wasm target/baselines/one_profile.wasm

bench: policy.wasm baselines one-profile harness
	"$(HARNESS)" bench

# ARGS takes the flags that `harness COMMAND --help` lists, and KUBERNETES the server's release, such as 1.29.
# With CORPUS it also holds the command's schema rules against the server.
conformance: policy.wasm harness
	$(WITH) etcd kube-apiserver -- "$(HARNESS)" conformance $(ARGS)
	$(if $(CORPUS),@$(MAKE) --no-print-directory schema-conformance ARGS=)

# CORPUS may name several folders, or none.
SLIPS ?= 3000
schema-conformance: harness tools
	$(WITH) etcd kube-apiserver -- "$(HARNESS)" schema-oracle $(CORPUS) --count $(SLIPS) \
	  --command "$(CARGO_TARGET_DIR)/debug/cr-preflight" $(ARGS)

conformance-admission: policy.wasm harness
	$(WITH) etcd kube-apiserver -- "$(HARNESS)" conformance-admission $(ARGS)

# CORPUS may name several folders.
corpus: policy.wasm harness
	$(WITH) etcd kube-apiserver -- "$(HARNESS)" corpus $(corpus-folder) $(ARGS)

# In a network namespace with only loopback, since policy-server reaches for Sigstore at start.
e2e-cluster: kubewarden-programs annotated-policy.wasm harness
	$(WITH) etcd kube-apiserver kubectl helm -- unshare --map-root-user --net \
	  sh -c 'ip link set lo up && exec "$$@"' sh "$(HARNESS)" e2e-cluster "$(corpus-folder)" $(ARGS)

# The route puts the API server's range for Services on loopback.
.PHONY: e2e-controller
e2e-controller: KUBEWARDEN_PROGRAMS += kubewarden-controller audit-scanner
e2e-controller: kubewarden-programs annotated-policy.wasm harness tools
	$(WITH) etcd kube-apiserver kubectl helm -- unshare --map-root-user --net \
	  sh -c 'ip link set lo up && ip route add local 10.96.0.0/16 dev lo && exec "$$@"' sh \
	  "$(HARNESS)" e2e-controller "$(corpus-folder)" --command "$(BIN)/cr-preflight" \
	  --charts "$(or $(CHARTS),$(error set CHARTS to the folder of Kubewarden's charts))" $(ARGS)

KUBEWARDEN_PROGRAMS = policy-server kwctl
kubewarden-programs:
	@for program in $(KUBEWARDEN_PROGRAMS); do command -v $$program >/dev/null || \
	  { echo "this needs Kubewarden's $$program on PATH" >&2; exit 1; }; done

# CORPUS, if it is set, names one or more folders of CRDs.
facts: tools
	"$(BIN)/cr-preflight-facts" $(addprefix --crds ,$(CORPUS)) $(ARGS)

.PHONY: witness witness-test

# PROGRAMS is the folder of the operator's programs, if they are not on PATH. See docs/witness.md.
witness: tools
	$(WITH) etcd kube-apiserver -- "$(BIN)/witness" $(or $(OPERATOR),$(error set OPERATOR to a profile's name: see docs/witness.md)) \
	  --checkout "$(or $(CHECKOUT),$(error set CHECKOUT to the operator's source))" $(if $(PROGRAMS),--programs "$(PROGRAMS)") $(ARGS)

witness-test:
	$(WITH) rust etcd kube-apiserver -- cargo test $(OTHER_CRATES) --test stand_in -- --include-ignored

.PHONY: live-test bench-audit

LIVE = $(WITH) rust etcd kube-apiserver kubectl -- cargo test $(OTHER_CRATES) --test live -- --ignored

live-test:
	$(LIVE) --skip scale::

bench-audit: cr-preflight
	CORPUS="$(abspath $(corpus-folder))" COMMAND="$(CURDIR)/cr-preflight" $(LIVE) --nocapture scale::

corpus-folder = $(or $(CORPUS),$(error set CORPUS to a folder of published resources: see docs/evidence.md))

GENERATE = "$(BIN)/cr-preflight-generate" $(if $(OCI_REPO),--repository "$(OCI_REPO)")
VERSION = $(shell sed -n 's/^version = "\(.*\)"$$/\1/p' Cargo.toml)

.PHONY: generate kubernetes-fields check-generated version kwctl push oci-repo bench-command corpus-drafts fuzz

generate: tools
	$(GENERATE)

# Apart from `generate`, since it compiles all of k8s-openapi. A test fails when the file is stale.
kubernetes-fields:
	$(WITH) rust -- cargo run --quiet -p cr-preflight-kubernetes-fields > target/kubernetes.json
	mv target/kubernetes.json crates/schema/src/kubernetes.json

check-generated: tools
	$(GENERATE) --check

version:
	@echo $(VERSION)

annotated-policy.wasm: kwctl policy.wasm metadata.yml README.md
	kwctl annotate --metadata-path metadata.yml --usage-path README.md --output-path $@ policy.wasm

push: oci-repo annotated-policy.wasm
	kwctl push $(PUSH_FLAGS) annotated-policy.wasm "registry://$(OCI_REPO):v$(VERSION)"

kwctl:
	@command -v kwctl >/dev/null || { echo "this needs Kubewarden's kwctl on PATH" >&2; exit 1; }

oci-repo:
	$(if $(OCI_REPO),,$(error set OCI_REPO to a repository with no tag, such as registry.example.com/policies/cr-preflight))

bench-command:
	$(WITH) rust -- cargo bench -p cr-preflight --bench check --bench schemas

corpus-drafts:
	CORPUS="$(corpus-folder)" $(WITH) rust -- cargo test -p cr-preflight --test command -- --ignored --nocapture --skip fix::

.PHONY: corpus-fixes
corpus-fixes:
	CORPUS="$(corpus-folder)" $(WITH) rust -- cargo test -p cr-preflight --test command -- --ignored --nocapture fix::

# The rules' examples seed `validate`.
FUZZ_TARGETS ?= $(basename $(notdir $(wildcard fuzz/targets/*.rs)))
FUZZ_SECONDS ?= 180
fuzz:
	@command -v cargo-fuzz >/dev/null || { echo "this needs cargo-fuzz: cargo install cargo-fuzz" >&2; exit 1; }
	@mkdir -p fuzz/corpus/validate && cp examples/rules/*.yaml fuzz/corpus/validate
	for target in $(FUZZ_TARGETS); do \
	  $(WITH) rust -- cargo fuzz run --sanitizer none --debug-assertions $$target -- -max_total_time=$(FUZZ_SECONDS) -timeout=5 || exit; done

clean:
	rm -rf target policy.wasm annotated-policy.wasm cr-preflight

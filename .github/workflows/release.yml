# A tag vX.Y.Z pushes the module, signs it, and makes a GitHub release with its SBOM.
# It needs the repository variable OCI_REPO, such as registry.example.com/policies/cr-preflight. A registry
# other than GitHub's own also needs the secrets REGISTRY_USER and REGISTRY_PASSWORD.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # the release
      packages: write # the push
      id-token: write # keyless signing
    env:
      OCI_REPO: ${{ vars.OCI_REPO }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: kubewarden/github-actions/kwctl-installer@143b9e4b11ddc47370482267383586e6f1bc7efe # v7.0.1
      - uses: kubewarden/github-actions/syft-installer@143b9e4b11ddc47370482267383586e6f1bc7efe # v7.0.1
      - uses: sigstore/cosign-installer@6f9f17788090df1f26f669e9d70d6ae9567deba6 # v4.1.2

      - name: Check the tag and the repository
        run: |
          : "${OCI_REPO:?set the repository variable OCI_REPO}"
          version=$(make --silent version)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "the tag is $GITHUB_REF_NAME, but Cargo.toml says $version" >&2
            exit 1
          fi

      - name: Build
        run: |
          make generate annotated-policy.wasm
          mkdir dist
          cp annotated-policy.wasm dist/policy.wasm
          cp artifacthub-pkg.yml dist
          tar -czf dist/deploy.tar.gz deploy
          syft scan file:Cargo.lock --source-name cr-preflight --source-version "$GITHUB_REF_NAME" \
            --output spdx-json=dist/sbom.spdx.json

      - name: Push and sign
        env:
          REGISTRY_USER: ${{ secrets.REGISTRY_USER || github.actor }}
          REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD || github.token }}
        run: |
          docker login "${OCI_REPO%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_PASSWORD"
          make --silent push PUSH_FLAGS="--output json" | tee push.json
          digest=$(jq --exit-status --raw-output .immutable_ref push.json)
          cosign sign --yes "$digest"
          # policy-server verifies the older format.
          cosign sign --yes --new-bundle-format=false --use-signing-config=false "$digest"
          cosign sign-blob --yes --bundle dist/sbom.spdx.json.sigstore dist/sbom.spdx.json

      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*

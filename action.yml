name: cr-preflight
description: Finds the mistakes that keep a Kubernetes resource from ever working, and marks them on the pull request
branding: {icon: check-circle, color: blue}

inputs:
  paths:
    description: Files or folders to check, one a line; by default the `paths` of .cr-preflight.yaml, or else the whole repository
    default: ""
  arguments:
    description: More options of `cr-preflight check`, separated by spaces, such as `--render --fail-on warning`
    default: ""
  format:
    description: text, json, sarif or github
    default: github
  output:
    description: A file to write the report to, in place of the log
    default: ""

runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        sum=$(find Cargo.* cli crates examples profiles src -type f -print0 | sort -z | xargs -0 cat | git hash-object --stdin)
        echo "sum=$sum" >> "$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/cr-preflight
        key: cr-preflight-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.sum }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        scripts/with-tools rust -- cargo install --locked --path cli --root "$RUNNER_TEMP/cr-preflight"
    - shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        ARGUMENTS: ${{ inputs.arguments }}
        FORMAT: ${{ inputs.format }}
        OUTPUT: ${{ inputs.output }}
      run: |
        paths=()
        while IFS= read -r path; do [[ -z $path ]] || paths+=("$path"); done <<< "$PATHS"
        read -r -d '' -a arguments <<< "$ARGUMENTS" || true
        [[ -z $OUTPUT ]] || exec > "$OUTPUT"
        "$RUNNER_TEMP/cr-preflight/bin/cr-preflight" check --all --format "$FORMAT" "${arguments[@]}" -- "${paths[@]}"

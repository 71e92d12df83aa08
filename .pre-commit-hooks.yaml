# Whole folders are checked, since a change to one file can break an object in another.
# The root of this repository is not the command's crate, so pre-commit can't build it: install the command first.
- id: cr-preflight
  name: cr-preflight
  description: Finds the mistakes that keep a Kubernetes resource from ever working
  entry: cr-preflight check --all
  language: system
  files: (\.(ya?ml|json)|(^|/)Kustomization)$
  pass_filenames: false
- id: cr-preflight-fix
  name: cr-preflight --fix
  description: The same, and applies the safe edits
  entry: cr-preflight check --all --fix
  language: system
  files: (\.(ya?ml|json)|(^|/)Kustomization)$
  pass_filenames: false

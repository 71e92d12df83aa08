//! `audit` and `--live` against a real kube-apiserver. `make live-test` runs these.

mod audit;
mod check;
mod cluster;
mod failures;
mod manifests;
mod scale;

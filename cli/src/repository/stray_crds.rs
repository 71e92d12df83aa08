//! A CRD that lies in a repository unused may be an old copy, or a test's, and not what the cluster has.

use std::collections::HashSet;
use std::path::Path;

use super::Layout;
use super::layout::is_called_base;
use crate::crd::is_crd;
use crate::input::Resource;
use crate::input::origin::Basis;

/// By group and kind. Where nothing is laid out with kustomize or Flux, every file counts as applied.
pub fn among(layout: &Layout, resources: &[Resource]) -> HashSet<(String, String)> {
    let is_stray = |crd: &&Resource| match (&crd.origin, crd.document().source()) {
        (Some(origin), _) => origin.root.basis == Basis::Detached && is_called_base(Path::new(&origin.root.name)),
        (None, source) => source.is_found && source.path.as_ref().is_some_and(|file| !layout.applies(file)),
    };
    let name = |crd: &Resource| {
        let spec = &crd.object["spec"];
        Some((spec["group"].as_str()?.to_owned(), spec["names"]["kind"].as_str()?.to_owned()))
    };
    let (stray, used): (Vec<_>, Vec<_>) = resources.iter().filter(|it| is_crd(it)).partition(is_stray);
    let used: HashSet<_> = used.into_iter().filter_map(name).collect();
    stray.into_iter().filter_map(name).filter(|name| !used.contains(name) && !layout.layers.is_empty()).collect()
}

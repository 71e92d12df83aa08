//! A CRD that lies in a repository unused may be an old copy, or a test's, and not what the cluster has.

use std::collections::HashSet;

use super::Layout;
use crate::crd::is_crd;
use crate::input::Resource;

/// By group and kind. Where nothing is laid out with kustomize or Flux, every file counts as applied.
pub fn among(layout: &Layout, resources: &[Resource]) -> HashSet<(String, String)> {
    let is_stray = |crd: &&Resource| {
        let source = crd.document().source();
        crd.origin.is_none() && source.is_found && source.path.as_ref().is_some_and(|file| !layout.applies(file))
    };
    let name = |crd: &Resource| {
        let spec = &crd.object["spec"];
        Some((spec["group"].as_str()?.to_owned(), spec["names"]["kind"].as_str()?.to_owned()))
    };
    let (stray, used): (Vec<_>, Vec<_>) = resources.iter().filter(|it| is_crd(it)).partition(is_stray);
    let used: HashSet<_> = used.into_iter().filter_map(name).collect();
    stray.into_iter().filter_map(name).filter(|name| !used.contains(name) && !layout.layers.is_empty()).collect()
}

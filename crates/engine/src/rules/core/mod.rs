//! The API server's own rules, applied to the fragments of Kubernetes objects that a custom resource holds.
//!
//! `walk.rs` follows the shapes of cr-preflight-kube. The other files have the checks that those shapes name.

mod affinity;
mod budget;
mod checks;
mod claim;
mod container;
mod dispatch;
mod env;
mod handlers;
mod judge;
mod labels;
mod mounts;
mod network;
mod pod;
mod pod_annotations;
mod pod_os;
mod ports;
mod quantities;
mod resources;
mod restarts;
mod security;
mod service;
mod spread;
mod storage_drivers;
mod tolerations;
mod volumes;
mod walk;

use self::judge::{Judge, SiteJudge};
pub use self::quantities::is_plausible;
use super::Context;

pub fn run(context: &Context) {
    for site in context.subject.sites.iter().filter(|site| site.field.exists()) {
        let (ty, topic) = site.kind.described();
        let site_judge = SiteJudge::new(context, site);
        walk::site(Judge::new(&site_judge, dispatch::rule_of(topic)), site.field, ty);
    }
}

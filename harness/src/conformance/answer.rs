//! What the policy says of a fragment in one place.

use super::paths::{is_near, resolve, steps};
use super::placements::{Placement, Site};
use super::refusal::Refusal;
use crate::policy::Reused;
use crate::{Response, request};

pub struct Answer {
    pub site: Site,
    pub pointer: String,
    pub knows_version: bool,
    pub response: Response,
    pub at_the_fault: AtTheFault,
}

/// The strongest finding near a field that the server blames.
#[derive(Clone, Copy, PartialEq)]
pub enum AtTheFault {
    Denial,
    Warning,
    Nothing,
}

impl Answer {
    pub fn ask(policy: &mut Reused, placement: &Placement, version: Option<&str>, refusal: Option<&Refusal>) -> Self {
        let mut settings = placement.settings.clone();
        if let Some(version) = version {
            settings["kubernetesVersion"] = version.into();
        }
        let response = policy.validate(&request::create(&placement.object), &settings);
        let at_the_fault = refusal.map_or(AtTheFault::Nothing, |refusal| at_the_fault(&response, placement, refusal));
        let (site, pointer) = (placement.site, placement.pointer.clone());
        Self { site, pointer, knows_version: version.is_some(), response, at_the_fault }
    }
}

fn at_the_fault(response: &Response, placement: &Placement, refusal: &Refusal) -> AtTheFault {
    let (root, stands_for) = (steps(&placement.pointer), steps(&placement.stands_for));
    // Denials come first.
    for finding in response.findings() {
        for path in resolve(finding.path, &placement.object) {
            let Some(inner) = path.strip_prefix(&root[..]) else { continue };
            let in_servers_object = [&stands_for, inner].concat();
            if refusal.paths.iter().any(|blamed| is_near(&in_servers_object, blamed)) {
                return if finding.denies { AtTheFault::Denial } else { AtTheFault::Warning };
            }
        }
    }
    AtTheFault::Nothing
}

//! Adds to the settings what the CRDs prove about kinds that have no profile.

use cr_preflight_schema::sites::{Blocks, Site, proven_profile};
use serde_json::Value;

use super::objects::items;
use crate::crd::Crd;
use crate::input::BadInput;
use crate::schemas::drafts::{covers, is_known_to_module};

const FLAG: &str = "--create-resources";

/// `creating` names the kinds in which absent resources blocks are created.
/// So does `kept`, for those that an earlier run named and that may be gone since.
pub fn added_to(mut settings: Value, crds: &[Crd], creating: &[String], kept: &[String]) -> Result<Value, BadInput> {
    let mut profiles: Vec<Value> = items(&settings["profiles"]).cloned().collect();
    let is_free = |crd: &&Crd| {
        !items(&settings["profiles"]).any(|profile| covers(profile, &crd.group, &crd.kind))
            && !crd.versions.iter().any(|(version, _)| is_known_to_module(&crd.group, version, &crd.kind))
    };
    for name in creating {
        let crd = named(name, crds)?;
        if !is_free(&crd) {
            let message =
                format!("{name} has a profile or is left alone; only a profile says where its blocks may be created");
            return Err(BadInput::file(FLAG, message));
        }
        if !crd.versions.iter().flat_map(|(_, survey)| &survey.sites).any(Site::holds_blocks) {
            return Err(BadInput::file(
                FLAG,
                format!("the CRD of {name} shows no resources block; name it in a profile"),
            ));
        }
    }
    for crd in crds.iter().filter(is_free) {
        let blocks =
            if creating.iter().chain(kept).any(|name| is_named(crd, name)) { Blocks::Created } else { Blocks::LeftOut };
        profiles.extend(proven_profile(&crd.group, &crd.kind, &crd.versions, blocks));
    }
    if !profiles.is_empty() {
        settings["profiles"] = profiles.into();
    }
    Ok(settings)
}

fn is_named(crd: &Crd, name: &str) -> bool {
    let (kind, group) = name.split_once('.').unwrap_or((name, &crd.group));
    group == crd.group && (kind.eq_ignore_ascii_case(&crd.kind) || kind == crd.plural)
}

fn named<'a>(name: &str, crds: &'a [Crd]) -> Result<&'a Crd, BadInput> {
    let message = match crds.iter().filter(|crd| is_named(crd, name)).collect::<Vec<_>>()[..] {
        [only] => return Ok(only),
        [] => format!("none of the CRDs is for {name}; write Kind, or Kind.group"),
        [first, ..] => format!("several groups have the kind {name}; add one, as in {}.{}", first.kind, first.group),
    };
    Err(BadInput::file(FLAG, message))
}

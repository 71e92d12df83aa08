//! The API server's verdict on a fragment.

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::fragments::{Catalogue, Fragment, Home};
use super::paths::{Path, Step, alone, parts, steps};
use super::refusal::{Refusal, blamed};
use crate::apiserver::{ApiServer, Client, FieldValidation, Programs, Reply};

/// Refusals that come from this server's ranges. Nothing is stored in it, so a port that is
/// already allocated was taken by the same fragment.
const SERVERS_OWN: [&str; 3] = ["failed to allocate", "not in the valid range", "not configured on this cluster"];

/// The gates with which a release takes more than it does by default.
const LENIENT_GATES: [&str; 11] = [
    "ContainerRestartRules",
    "EnvFiles",
    "ImageVolume",
    "InPlacePodVerticalScaling",
    "PodLifecycleSleepAction",
    "PodLifecycleSleepActionAllowZero",
    "PreferSameTrafficDistribution",
    "RelaxedDNSSearchValidation",
    "RelaxedEnvironmentVariableValidation",
    "SELinuxChangePolicy",
    "SELinuxMount",
];

pub enum Verdict {
    Valid,
    Invalid(Refusal, WithGates),
    /// Another cluster might take it, or the server itself failed on it.
    Undecided(Refusal),
}

/// What a server with the lenient gates on says of an invalid fragment.
#[derive(Clone, Copy, PartialEq)]
pub enum WithGates {
    RefusesAlike,
    RefusesOtherwise,
    Takes,
}

/// Two servers of one release.
pub struct Oracle {
    pub plain: ApiServer,
    lenient: ApiServer,
}

impl Oracle {
    pub fn start(programs: &Programs) -> Result<Self> {
        let lenient = programs.with_gates(&LENIENT_GATES)?;
        let (plain, lenient) = rayon::join(|| ApiServer::start(programs), || ApiServer::start(&lenient));
        Ok(Self { plain: plain?, lenient: lenient? })
    }

    /// The verdict, and the first home that takes the fragment, or else the first of all.
    pub fn judge<'a>(&self, catalogue: &Catalogue, fragment: &Fragment<'a>) -> Result<(Verdict, &'a Home)> {
        let plain = ask(&self.plain.client, catalogue, fragment)?;
        let Asked { reply, object, home } = &plain;
        let is_servers_own = SERVERS_OWN.iter().any(|own| reply.message().contains(own));
        let verdict = match reply.status {
            201 => Verdict::Valid,
            // It could not be decoded, which no gate changes.
            400 => {
                let paths = vec![undecodable(&self.plain.client, &plain)?];
                Verdict::Invalid(Refusal::new(reply, paths), WithGates::RefusesAlike)
            }
            422 if !is_servers_own => {
                let paths = causes(reply).flat_map(|cause| blamed(cause, object));
                let lenient = ask(&self.lenient.client, catalogue, fragment)?.reply;
                let with_gates = match lenient.is_success() {
                    true => WithGates::Takes,
                    false if causes(reply).any(|cause| causes(&lenient).any(|it| it == cause)) => {
                        WithGates::RefusesAlike
                    }
                    false => WithGates::RefusesOtherwise,
                };
                Verdict::Invalid(Refusal::new(reply, paths.collect()), with_gates)
            }
            422 | 500 => Verdict::Undecided(Refusal::new(reply, Vec::new())),
            status => bail!("the server said {status}: {}", reply.message()),
        };
        Ok((verdict, home))
    }
}

struct Asked<'a> {
    reply: Reply,
    object: Value,
    home: &'a Home,
}

fn ask<'a>(client: &Client, catalogue: &Catalogue, fragment: &Fragment<'a>) -> Result<Asked<'a>> {
    let mut refused = None;
    for home in &fragment.subject.homes {
        let mut object = (home.carrier).object(&catalogue.template(home, &fragment.value)?);
        let mut reply = client.dry_run(home.carrier.collection(), &object, FieldValidation::Ignore)?;
        // A dry run skips the allocator, which is all that checks a node port's range.
        if reply.is_success() && has_impossible_node_port(&object["spec"]) {
            object["metadata"]["name"] = format!("fragment-{}", fragment.seed).into();
            reply = client.post(home.carrier.collection(), &object)?;
        }
        if reply.is_success() {
            return Ok(Asked { reply, object, home });
        }
        refused.get_or_insert(Asked { reply, object, home });
    }
    refused.with_context(|| format!("{} has no home", fragment.subject.site_type))
}

fn causes(reply: &Reply) -> impl Iterator<Item = &Value> {
    reply.body["details"]["causes"].as_array().into_iter().flatten()
}

/// The server names no index and no quantity that it can't decode, so it is sent ever smaller parts.
fn undecodable(client: &Client, asked: &Asked) -> Result<Path> {
    let Asked { reply, object, home } = asked;
    let mut path = steps(&home.at);
    let mut value = object.pointer(&home.at).context("the fragment is not in its home")?;
    loop {
        let mut found = None;
        let (named, others): (Vec<_>, Vec<_>) = parts(value)
            .into_iter()
            .partition(|(step, _)| matches!(step, Step::Key(key) if reply.message().contains(key)));
        for (step, part) in named.into_iter().chain(others) {
            let inner = [&path[..], &[step]].concat();
            let fails = |value: &Value| -> Result<bool> {
                let object = home.carrier.object(&alone(&inner, value));
                Ok(client.dry_run(home.carrier.collection(), &object, FieldValidation::Ignore)?.status == 400)
            };
            if fails(part)? {
                // If null fails too, it is the map or list itself that has the wrong type.
                found = (!fails(&Value::Null)?).then_some((inner, part));
                break;
            }
        }
        let Some(deeper) = found else { return Ok(path) };
        (path, value) = deeper;
    }
}

fn has_impossible_node_port(service: &Value) -> bool {
    let ports = service["ports"].as_array().into_iter().flatten().map(|port| &port["nodePort"]);
    ports.chain([&service["healthCheckNodePort"]]).filter_map(Value::as_i64).any(|port| u16::try_from(port).is_err())
}

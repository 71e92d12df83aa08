//! Shows that what the policy adds to published examples gets through the API server whole.

use anyhow::Result;
use json_patch::PatchOperation;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::published::{Crds, Example};
use crate::apiserver::{ApiServer, Client, FieldValidation, Programs};
use crate::request::{self, group_and_version};
use crate::tally::{Share, shortened};
use crate::{HostCalls, Policy, Response};

enum Fate {
    /// The server refuses the example as it is published.
    Refused,
    Unchanged,
    Defaulted,
    Harmed(String),
}

/// Prints each example that came to harm, and returns the failures.
pub fn check(
    policy: &Policy,
    judged: &[(&Example, Response)],
    crds: &Crds,
    programs: &Programs,
) -> Result<Vec<String>> {
    let settings = json!({
        "cpu": {"defaultRequest": "100m", "defaultLimit": "500m"},
        "memory": {"defaultRequest": "256Mi", "defaultLimit": "512Mi"},
        "ephemeralStorage": {"defaultRequest": "1Gi", "defaultLimit": "2Gi"},
    });
    policy.validate_settings(&settings)?;
    let server = ApiServer::start(programs)?;
    server.install(&crds.0)?;
    let trial = Trial { client: &server.client, policy, settings };
    let admitted = judged.par_iter().filter(|(_, response)| response.allowed);
    let with_crd = admitted.filter_map(|(example, _)| Some((example, crds.of(&example.object)?)));
    let fates = with_crd.map(|(example, crd)| Ok((example, trial.run(&example.object, crd)?)));
    let [mut passed, mut defaulted, mut harmed] = [Share::default(); 3];
    for (example, fate) in fates.collect::<Result<Vec<_>>>()? {
        passed.add(!matches!(fate, Fate::Refused));
        if !matches!(fate, Fate::Refused) {
            defaulted.add(matches!(fate, Fate::Defaulted));
            harmed.add(matches!(fate, Fate::Harmed(_)));
        }
        if let Fate::Harmed(harm) = fate {
            println!("{example}\n  with defaults on, {}", shortened(&harm, 400));
        }
    }
    let (count, version) = (crds.0.len(), server.version()?);
    println!("With {count} CRDs in kube-apiserver {version}, pass a strict dry run: {passed}");
    println!("Of those, given defaults: {defaulted}; then denied, refused or pruned: {harmed}");
    let failures = [
        (harmed.part > 0, "an example no longer passes with defaults on"),
        (defaulted.part == 0, "no example was given a default"),
    ];
    let failures = failures.into_iter().filter(|(failed, _)| *failed);
    Ok(failures.map(|(_, failure)| failure.into()).collect())
}

struct Trial<'a> {
    client: &'a Client,
    policy: &'a Policy,
    settings: Value,
}

impl Trial<'_> {
    fn run(&self, published: &Value, crd: &Value) -> Result<Fate> {
        let (group, version) = group_and_version(published);
        let plural = crd["spec"]["names"]["plural"].as_str().unwrap_or_default();
        let namespace = match crd["spec"]["scope"] == "Namespaced" {
            true => "/namespaces/default",
            false => "",
        };
        let collection = format!("/apis/{group}/{version}{namespace}/{plural}");
        let mut written = published.clone();
        json_patch::merge(&mut written, &json!({"metadata": {"namespace": null}}));
        let reply = (self.client).dry_run(&collection, &written, FieldValidation::Strict)?;
        if !reply.is_success() {
            return Ok(Fate::Refused);
        }
        // The command sees an object as it is written; the module sees it with the CRD's defaults.
        let mut completed = reply.body;
        completed["metadata"] = written["metadata"].clone();
        let as_written = self.default(&written, &collection)?;
        Ok(match self.default(&completed, &collection)? {
            Fate::Harmed(harm) => Fate::Harmed(format!("and the CRD's own, {harm}")),
            Fate::Defaulted if matches!(as_written, Fate::Unchanged) => Fate::Defaulted,
            _ => as_written,
        })
    }

    fn default(&self, object: &Value, collection: &str) -> Result<Fate> {
        let response = self.ask(object);
        if let Some(message) = response.message.filter(|_| !response.allowed) {
            return Ok(Fate::Harmed(format!("it is denied: {message}")));
        }
        let (Some(patch), Some(defaulted)) = (response.patch, response.mutated_object) else {
            return Ok(Fate::Unchanged);
        };
        let reply = (self.client).dry_run(collection, &defaulted, FieldValidation::Strict)?;
        if !reply.is_success() {
            return Ok(Fate::Harmed(format!("it is refused: {}", reply.message())));
        }
        for operation in patch.iter() {
            let path = operation.path().as_str();
            let is_addition =
                matches!(operation, PatchOperation::Add(_)) || object.pointer(path).is_some_and(Value::is_null);
            if !is_addition {
                return Ok(Fate::Harmed(format!("{path} is changed")));
            }
            if !holds(reply.body.pointer(path), defaulted.pointer(path)) {
                return Ok(Fate::Harmed(format!("{path} is pruned")));
            }
        }
        let again = self.ask(&defaulted);
        Ok(match again.allowed && again.patch.is_none() {
            true => Fate::Defaulted,
            false => Fate::Harmed(format!("a second pass says: {again}")),
        })
    }

    fn ask(&self, object: &Value) -> Response {
        (self.policy).validate(&request::create(object), &self.settings, &HostCalls::none())
    }
}

/// Whether all that was added is there; the server may have put its own defaults beside it.
fn holds(stored: Option<&Value>, added: Option<&Value>) -> bool {
    match (stored, added) {
        (Some(stored), Some(Value::Object(added))) => {
            (added.iter()).all(|(key, value)| holds(stored.get(key), Some(value)))
        }
        _ => stored == added,
    }
}

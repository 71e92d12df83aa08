//! The API server's verdict on a fragment.

use anyhow::{Result, bail};
use serde_json::Value;

use super::fragments::{Catalogue, Fragment, Home};
use crate::apiserver::{Client, FieldValidation, Reply};

/// Refusals that come from this server's ranges. Nothing is stored in it, so a port that is
/// already allocated was taken by the same fragment.
const SERVERS_OWN: [&str; 3] = ["failed to allocate", "not in the valid range", "not configured on this cluster"];

pub enum Verdict {
    Valid,
    Invalid(Refusal),
    /// Another cluster might take it, or the server itself failed on it.
    Undecided(Refusal),
}

pub struct Refusal {
    pub message: String,
    /// The first cause without its values and indexes, so that like faults share it.
    pub class: String,
}

/// The verdict, and the first home that takes the fragment, or else the first of all.
pub fn judge<'a>(client: &Client, catalogue: &Catalogue, fragment: &Fragment<'a>) -> Result<(Verdict, &'a Home)> {
    let mut refused = None;
    for home in &fragment.subject.homes {
        let mut object = (home.carrier).object(&catalogue.template(home, &fragment.value)?);
        let mut reply = client.dry_run(home.carrier.collection(), &object, FieldValidation::Ignore)?;
        // A dry run skips the allocator, which is all that checks a node port's range.
        if reply.is_success() && has_impossible_node_port(&object["spec"]) {
            object["metadata"]["name"] = format!("fragment-{}", fragment.seed).into();
            reply = client.post(home.carrier.collection(), &object)?;
        }
        let is_servers_own = SERVERS_OWN.iter().any(|own| reply.message().contains(own));
        let verdict = match reply.status {
            201 => return Ok((Verdict::Valid, home)),
            400 | 422 if !is_servers_own => Verdict::Invalid(Refusal::from(&reply)),
            400 | 422 | 500 => Verdict::Undecided(Refusal::from(&reply)),
            status => bail!("the server said {status}: {}", reply.message()),
        };
        refused.get_or_insert((verdict, home));
    }
    refused.ok_or_else(|| anyhow::anyhow!("{} has no home", fragment.subject.site_type))
}

fn has_impossible_node_port(service: &Value) -> bool {
    let ports = service["ports"].as_array().into_iter().flatten().map(|port| &port["nodePort"]);
    ports.chain([&service["healthCheckNodePort"]]).filter_map(Value::as_i64).any(|port| u16::try_from(port).is_err())
}

impl Refusal {
    pub fn is_for_a_missing_volume(&self) -> bool {
        self.class.starts_with("name: Not found")
    }
}

impl From<&Reply> for Refusal {
    fn from(reply: &Reply) -> Self {
        let cause = &reply.body["details"]["causes"][0];
        let (message, class) = match (cause["field"].as_str(), cause["message"].as_str()) {
            (Some(field), Some(problem)) => {
                let field_name = without_values(field);
                let field_name = field_name.rsplit('.').next().unwrap_or_default();
                let class = format!("{field_name}: {}", without_values(problem));
                (format!("{field}: {problem}"), class)
            }
            _ => {
                let whole = reply.message();
                let problem = whole.split_once("handled as a ").map_or(whole, |it| it.1);
                let class = match problem.contains("cannot unmarshal") {
                    true => "a value of the wrong JSON type".to_owned(),
                    false => without_values(problem),
                };
                (problem.to_owned(), class)
            }
        };
        let class = class.chars().take(110).collect();
        Self { message, class }
    }
}

/// Leaves out digits, and whatever is in quotes, brackets or braces.
fn without_values(text: &str) -> String {
    let (mut depth, mut quoted) = (0_usize, false);
    let is_kept = |letter: &char| {
        match letter {
            '"' => quoted = !quoted,
            '[' | '{' if !quoted => depth += 1,
            ']' | '}' if !quoted => depth = depth.saturating_sub(1),
            _ => return depth == 0 && !quoted && !letter.is_ascii_digit(),
        }
        false
    };
    text.chars().filter(is_kept).collect()
}

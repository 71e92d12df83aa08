//! Why the API server refused a fragment.

use serde_json::Value;

use super::paths::{Path, resolve};
use crate::apiserver::Reply;

pub struct Refusal {
    pub message: String,
    /// The first cause without its values and indexes, so that like faults share it.
    pub class: String,
    /// The fields that it blames, in the server's object.
    pub paths: Vec<Path>,
}

/// Where the server's name for a field is not the object's: a part of its path, and what that stands for.
const MISNOMERS: [(&str, &str); 11] = [
    (".downwardAPI.", ".downwardAPI.items."),
    (".projected.path", ".projected.sources.serviceAccountToken.path"),
    (".persistentDisk.", ".gcePersistentDisk."),
    (".resources[storage]", ".resources.requests.storage"),
    (".securityContext.shareProcessNamespace", ".shareProcessNamespace"),
    ("].namespace", "].namespaces"),
    (".podAffinityTerm.namespace", ".podAffinityTerm.namespaces"),
    (".csi.name", ".csi.nodePublishSecretRef.name"),
    (".LoadBalancerSourceRanges", ".loadBalancerSourceRanges"),
    (".HostPID", ".hostPID"),
    (".HostIPC", ".hostIPC"),
];

/// The fields of the object that one of the server's causes is about.
pub fn blamed(cause: &Value, object: &Value) -> Vec<Path> {
    let [field, message] = ["field", "message"].map(|key| cause[key].as_str().unwrap_or_default());
    let mut written = vec![field.to_owned()];
    let misnomers = MISNOMERS.iter().filter(|(theirs, _)| field.contains(theirs));
    written.extend(misnomers.map(|(theirs, real)| field.replace(theirs, real)));
    // These rules tie two fields that lie apart, and the server blames the other.
    if let Some(resources) = field.strip_suffix(".limits").filter(|_| message.starts_with("Required")) {
        written.push(format!("{resources}.requests"));
    } else if message.contains("`ipFamilies") {
        written.push("spec.ipFamilies".into());
    } else if message.contains("hostProcess containers") {
        let holders = ["spec", "spec.containers", "spec.initContainers"];
        written.extend(holders.map(|holder| format!("{holder}.securityContext.windowsOptions.hostProcess")));
    } else if message.contains("in annotation and field") {
        written.push("metadata.annotations".into());
    } else if let Some((index, _)) = field.strip_prefix("spec.resources.containers").and_then(|it| it.split_once(']')) {
        written.push(format!("spec.containers{index}].resources.limits"));
    } else if field == "spec.resources.requests" && message.contains("limit of") {
        written.push("spec.resources.limits".into());
    } else if let Some(port) = field.strip_prefix("spec.initContainers[0]").filter(|it| it.ends_with(".hostPort")) {
        // It checks each init container's ports as a list of one.
        written.push(format!("spec.initContainers{port}"));
    } else if field == "spec.hostAliases.ip" && message.starts_with(r#"Invalid value: """#) {
        // With no index, an empty address may be one that is absent.
        let aliases = object["spec"]["hostAliases"].as_array().into_iter().flatten().enumerate();
        written
            .extend(aliases.filter(|(_, it)| it["ip"].is_null()).map(|(at, _)| format!("spec.hostAliases[{at}].ip")));
    } else if field.contains("{topologyKey") {
        written.push("spec.topologySpreadConstraints.topologyKey".into());
    }
    let renumbered: Vec<_> = written.iter().filter_map(|path| before_dropping_images(path, object)).collect();
    written.iter().chain(&renumbered).flat_map(|path| resolve(path, object)).collect()
}

/// Some releases drop image volumes, and then count the rest.
fn before_dropping_images(path: &str, object: &Value) -> Option<String> {
    let (index, rest) = path.strip_prefix("spec.volumes[")?.split_once(']')?;
    let volumes = object["spec"]["volumes"].as_array()?.iter().enumerate();
    let (index, _) = volumes.filter(|(_, volume)| !volume["image"].is_object()).nth(index.parse().ok()?)?;
    Some(format!("spec.volumes[{index}]{rest}"))
}

impl Refusal {
    pub fn is_for_a_missing_volume(&self) -> bool {
        self.class.starts_with("name: Not found")
    }

    pub fn new(reply: &Reply, paths: Vec<Path>) -> Self {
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
        Self { message, class, paths }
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

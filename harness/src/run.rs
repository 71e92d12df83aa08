//! `kwctl run`, for machines that have no kwctl: the same flags, output and exit status.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::files::{read_text, read_yaml};
use crate::host::Resource;
use crate::{HostCalls, Policy, Response};

#[derive(clap::Args)]
pub struct Args {
    /// An AdmissionReview or its request, in JSON; `-` reads standard input
    #[arg(short, long, value_name = "PATH")]
    request_path: PathBuf,
    /// The settings, in YAML or JSON
    #[arg(short, long, value_name = "PATH", conflicts_with = "settings_json")]
    settings_path: Option<PathBuf>,
    /// The settings, as a JSON string
    #[arg(long, value_name = "VALUE")]
    settings_json: Option<String>,
    /// Grant the `contextAwareResources` of the metadata.yml beside the module
    #[arg(long)]
    allow_context_aware: bool,
    /// Answer look-ups from a recording made by kwctl
    #[arg(long, value_name = "FILE")]
    replay_host_capabilities_interactions: Option<PathBuf>,
    /// The module
    policy: PathBuf,
}

/// Prints the response as one line of JSON. A denial is no failure; invalid settings are.
pub fn run(args: &Args) -> Result<()> {
    let request = read_request(&args.request_path)?;
    let settings = args.settings()?;
    let host_calls = args.host_calls()?;
    let policy = Policy::load(&args.policy)?;
    policy.validate_settings(&settings).map_err(|error| anyhow!("Provided settings are not valid: {error}"))?;
    let response = policy.validate(&request, &settings, &host_calls);
    println!("{}", admission_response(&request["uid"], response));
    Ok(())
}

impl Args {
    fn settings(&self) -> Result<Value> {
        let settings: Option<Map<String, Value>> = match (&self.settings_path, &self.settings_json) {
            (Some(path), _) => read_yaml(path)?,
            (_, Some(json)) => serde_json::from_str(json).context("cannot parse the settings")?,
            _ => None,
        };
        Ok(settings.unwrap_or_default().into())
    }

    fn host_calls(&self) -> Result<HostCalls> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Metadata {
            context_aware_resources: Vec<Resource>,
        }
        let recording = self.replay_host_capabilities_interactions.as_deref();
        let host_calls = recording.map_or_else(|| Ok(HostCalls::none()), HostCalls::replay)?;
        if !self.allow_context_aware {
            return Ok(host_calls);
        }
        ensure!(recording.is_some(), "the harness reaches no cluster; add --replay-host-capabilities-interactions");
        let metadata: Metadata = read_yaml(&self.policy.with_file_name("metadata.yml"))?;
        Ok(host_calls.granting(metadata.context_aware_resources))
    }
}

fn read_request(path: &Path) -> Result<Value> {
    let text = if path == "-" { io::read_to_string(io::stdin())? } else { read_text(path)? };
    let mut request: Value = serde_json::from_str(&text).context("cannot parse the request")?;
    if request["kind"] == "AdmissionReview" {
        request = request["request"].take();
    }
    let fields = request.as_object_mut().context("Invalid request object")?;
    fields.retain(|_, value| !value.is_null());
    for field in ["uid", "kind", "resource", "operation", "userInfo"] {
        ensure!(
            fields.contains_key(field),
            "cannot build AdmissionRequest object from given input: missing field `{field}`"
        );
    }
    Ok(request)
}

fn admission_response(uid: &Value, response: Response) -> Value {
    let mut output = json!({
        "uid": uid,
        "allowed": response.allowed,
        "auditAnnotations": response.audit_annotations,
        "warnings": Some(response.warnings).filter(|warnings| !warnings.is_empty()),
    });
    if let Some(message) = response.message {
        output["status"]["message"] = message.into();
    }
    if let Some(code) = response.code {
        output["status"]["code"] = code.into();
    }
    if let Some(patch) = response.patch {
        output["patchType"] = "JSONPatch".into();
        output["patch"] = BASE64_STANDARD.encode(patch.to_string()).into();
    }
    output
}

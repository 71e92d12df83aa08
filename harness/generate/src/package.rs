//! metadata.yml, which `kwctl annotate` puts into the module, and artifacthub-pkg.yml.

use std::time::SystemTime;

use cr_preflight::manifests::{Kind, NAME, Objects, Options, builtin_operators, rules};
use cr_preflight::yaml;
use cr_preflight_policy::Settings;
use serde_json::{Value, json};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LICENSE: &str = env!("CARGO_PKG_LICENSE");
const DISPLAY_NAME: &str = "Custom Resource Preflight";
const DESCRIPTION: &str =
    "Denies custom resources that can never work, at the faulty field and with the fix, and adds missing limits";
const KEYWORDS: [&str; 6] = ["custom resource", "operator", "resources", "limits", "affinity", "validation"];

fn kinds() -> Vec<Kind> {
    let operators = builtin_operators().into_iter().flat_map(|(_, kinds)| kinds);
    operators.chain(Kind::deployments()).chain(Kind::olm()).collect()
}

fn kind_names() -> String {
    let mut names: Vec<String> = kinds().into_iter().map(|kind| kind.kind).collect();
    names.sort();
    names.dedup();
    names.join(", ")
}

fn context_aware_resources(repository: &str) -> Value {
    let lookups: Vec<String> = Settings::default().readable().iter().map(ToString::to_string).collect();
    Objects { options: &Options::for_repository(repository), settings: &json!({"lookups": lookups}) }
        .context_aware_resources()
        .into()
}

pub fn metadata(repository: &str) -> String {
    yaml::to_string(&json!({
        "rules": rules(&kinds()),
        "mutating": true,
        "backgroundAudit": true,
        "executionMode": "kubewarden-wapc",
        "policyType": "kubernetes",
        "contextAwareResources": context_aware_resources(repository),
        "hostCapabilities": ["kubernetes/can_i", "kubernetes/get_resource", "kubernetes/list_resources_all"],
        "annotations": {
            "io.artifacthub.displayName": DISPLAY_NAME,
            "io.artifacthub.keywords": KEYWORDS.join(", "),
            "io.artifacthub.resources": kind_names(),
            "io.kubewarden.policy.title": NAME,
            "io.kubewarden.policy.version": VERSION,
            "io.kubewarden.policy.description": DESCRIPTION,
            "io.kubewarden.policy.ociUrl": repository,
            "io.kubewarden.policy.license": LICENSE,
            "io.kubewarden.policy.category": "Resource validation",
            "io.kubewarden.policy.severity": "medium",
        },
    }))
}

/// The form that `kwctl scaffold artifacthub` gives, but for two things: it names Kubewarden as the provider, and
/// its date changes on each run. Here the date is kept from the `published` file until the version changes.
pub fn artifact_hub(repository: &str, questions: &str, published: &str) -> String {
    let published: Value = serde_saphyr::from_str(published).unwrap_or_default();
    let created_at = published["createdAt"].as_str().filter(|_| published["version"] == VERSION);
    let now = || humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    let image = format!("{repository}:v{VERSION}");
    let install = format!(
        "Make policy objects for the CRDs of your cluster with the `{NAME}` command:\n\
         ```console\n\
         {NAME} manifests --live --module registry://{image} | kubectl apply -f -\n\
         ```\n\
         To look at the module first:\n\
         ```console\n\
         kwctl pull {image}\n\
         ```\n"
    );
    yaml::to_string(&json!({
        "version": VERSION,
        "name": NAME,
        "displayName": DISPLAY_NAME,
        "createdAt": created_at.map_or_else(now, str::to_owned),
        "description": DESCRIPTION,
        "license": LICENSE,
        "containersImages": [{"name": "policy", "image": image}],
        "keywords": KEYWORDS,
        "install": install,
        "provider": {"name": NAME},
        "recommendations": [{"url": "https://artifacthub.io/packages/helm/kubewarden/kubewarden-controller"}],
        "annotations": {
            "kubewarden/mutation": "true",
            "kubewarden/resources": kind_names(),
            "kubewarden/rules": yaml::to_string(&rules(&kinds())),
            "kubewarden/contextAwareResources": yaml::to_string(&context_aware_resources(repository)),
            "kubewarden/questions-ui": questions,
        },
    }))
}

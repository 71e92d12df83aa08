//! questions-ui.yml, the settings form of Rancher's Kubewarden extension.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use cr_preflight::yaml;
use cr_preflight_policy::LookupKind;
use serde_json::{Value, json};

const RESOURCES: [(&str, &str); 3] = [("memory", "Memory"), ("cpu", "CPU"), ("ephemeralStorage", "Ephemeral storage")];

/// A key, its type in the form, its label and its help.
type Question<'a> = (&'a str, &'a str, &'a str, &'a str);

const FOR_EACH_RESOURCE: [Question; 9] = [
    ("defaultRequest", "string", "Default request", "Added where neither a request nor a limit is set."),
    ("defaultLimit", "string", "Default limit", "Added where no limit is set, and raised to the request if need be."),
    ("minRequest", "string", "Least request", "A smaller request is denied."),
    ("maxRequest", "string", "Greatest request", "A larger request is denied."),
    ("minLimit", "string", "Least limit", "A smaller limit is denied."),
    ("maxLimit", "string", "Greatest limit", "A larger limit is denied, and so is a limit of 0."),
    ("maxLimitRequestRatio", "string", "Greatest ratio", "How many times its request a limit may be."),
    (
        "required",
        "boolean",
        "Required",
        "A request and a limit must be set for each container that the policy knows of.",
    ),
    ("ignoreValues", "boolean", "Required, with no bounds", "As Required, and the bounds are not applied."),
];

/// Too deep for a form.
const ONLY_AS_YAML: [&str; 2] = ["profiles", "overrides"];

/// Fails if the form and the settings have drifted apart.
pub fn form(schema: &Value) -> Result<String> {
    let kinds: Vec<&str> = LookupKind::ALL.iter().map(|kind| kind.kind()).collect();
    let lookups = format!(
        "Kinds that the policy may read, out of {} and those that references lead to, such as Service or Issuer.cert-manager.io. Each also needs contextAwareResources and RBAC. Set timeoutEvalSeconds to 10, or a slow look-up denies.",
        kinds.join(", ")
    );
    let general = [
        (
            "rules",
            "map[",
            "Severities",
            "deny, warn or off for a rule id. The key * is for the rest, and takes warn or off.",
        ),
        ("strictShapes", "boolean", "Strict shapes", "A fault in what only looks like a Kubernetes type denies too."),
        ("strictUpdates", "boolean", "Strict updates", "A fault that is already stored denies an update too."),
        (
            "kubernetesVersion",
            "string",
            "Kubernetes version",
            "Such as 1.31 or openshift-4.18. If empty, it is read from Nodes where that is allowed.",
        ),
        ("lookups", "array[", "Look-ups", &lookups),
        (
            "ignoreImages",
            "array[",
            "Exempt images",
            "Containers with such an image get no bounds or defaults. A final * matches any ending.",
        ),
    ];
    let mut questions: Vec<Value> = general.into_iter().map(|general| question("", "Settings", general)).collect();
    for (resource, group) in RESOURCES {
        questions.extend(FOR_EACH_RESOURCE.map(|each| question(&format!("{resource}."), group, each)));
    }

    let asked = questions.iter().filter_map(|question| question["variable"].as_str()).chain(ONLY_AS_YAML);
    let (asked, settings) = (asked.map(str::to_owned).collect::<BTreeSet<_>>(), variables(schema));
    ensure!(asked == settings, "questions.rs and the settings differ in {:?}", asked.symmetric_difference(&settings));
    Ok(yaml::comment([&*format!("These settings are edited as YAML: {}.", ONLY_AS_YAML.join(", "))])
        + &yaml::to_string(&json!({ "questions": questions })))
}

fn question(prefix: &str, group: &str, (key, form_type, label, tooltip): Question) -> Value {
    let default = match form_type {
        "boolean" => json!(false),
        "array[" => json!([]),
        "map[" => json!({}),
        _ => json!(""),
    };
    json!({
        "variable": format!("{prefix}{key}"), "type": form_type, "label": label, "tooltip": tooltip,
        "group": group, "default": default, "required": false,
    })
}

/// The dotted name of each setting.
fn variables(schema: &Value) -> BTreeSet<String> {
    let keys = |schema: &Value| {
        schema["properties"].as_object().into_iter().flatten().map(|(key, _)| key.clone()).collect::<Vec<_>>()
    };
    let expand = |key: String| {
        if !RESOURCES.iter().any(|(resource, _)| *resource == key) {
            return vec![key];
        }
        let own = &schema["properties"][&key];
        let referred = own["$ref"].as_str().and_then(|reference| schema.pointer(reference.trim_start_matches('#')));
        keys(referred.unwrap_or(own)).iter().map(|inner| format!("{key}.{inner}")).collect()
    };
    keys(schema).into_iter().flat_map(expand).collect()
}

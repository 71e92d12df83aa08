//! The objects and settings with which the policy is shown a fragment.

use anyhow::{Context, Result};
use fastrand::Rng;
use serde_json::{Value, json};

use super::fragments::{Carrier, Catalogue, Fragment, Home, Subject, put};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Workload,
    CrdbCluster,
    CompleteProfile,
    PartialProfile,
    /// In an unknown kind, beside an `image`.
    BesideImage,
    /// In an unknown kind, with nothing around it.
    ShapeAlone,
    /// The same, with the setting `strictShapes`.
    StrictShapes,
}

impl Site {
    pub fn is_complete(self) -> bool {
        matches!(self, Self::Workload | Self::CrdbCluster | Self::CompleteProfile)
    }

    pub fn is_in_unknown_kind(self) -> bool {
        matches!(self, Self::BesideImage | Self::ShapeAlone | Self::StrictShapes)
    }
}

pub struct Placement {
    pub site: Site,
    /// The JSON pointer of what the server was shown.
    pub pointer: String,
    /// The JSON pointer of the same in the server's object.
    pub stands_for: String,
    pub object: Value,
    pub settings: Value,
}

pub fn placements(catalogue: &Catalogue, fragment: &Fragment, home: &Home) -> Result<Vec<Placement>> {
    let Fragment { subject, value, .. } = fragment;
    let settings = json!({"rules": {"implausible-quantity": "off", "selector-misses-pods": "off"}});
    let place = |site, mut object: Value, pointer: &str, extra: Value| -> Result<_> {
        put(&mut object, pointer, value)?;
        let mut settings = settings.clone();
        json_patch::merge(&mut settings, &extra);
        Ok(Placement { site, pointer: pointer.to_owned(), stands_for: home.at.clone(), object, settings })
    };
    let key = (Rng::with_seed(fragment.seed).choice(&home.keys)).context("a home has no keys")?;
    let widget = object("example.com/v1", "Widget", json!({"replicas": 1}));
    let with_image = object("example.com/v1", "Widget", json!({"image": "example.com/widget:1"}));
    let (anywhere, usual) = (format!("/spec/{key}"), format!("/spec/{}", home.keys[0]));
    let [complete, partial] = [true, false].map(|it| profiles(catalogue, subject, it));
    let mut placements = vec![
        place(Site::CompleteProfile, widget.clone(), SITE, complete)?,
        place(Site::PartialProfile, widget.clone(), SITE, partial)?,
        place(Site::BesideImage, with_image, &usual, json!({}))?,
        place(Site::ShapeAlone, widget.clone(), &anywhere, json!({}))?,
        place(Site::StrictShapes, widget, &anywhere, json!({"strictShapes": true}))?,
    ];
    if let Some(pointer) = &subject.crdb {
        // This operator asks more of a claim than the API server does.
        let rules = json!({"operator-requires-field": "off", "operator-refuses-value": "off"});
        let extra = match home.carrier {
            Carrier::PersistentVolumeClaim => json!({"rules": rules}),
            _ => json!({}),
        };
        let cluster = catalogue.crdb_cluster.clone();
        placements.push(place(Site::CrdbCluster, cluster, pointer, extra)?);
    }
    if has_null_limit(value) {
        placements.clear();
    }
    if let Some(object) = workload(home.carrier, catalogue.template(home, value)?) {
        let pointer = if object["kind"] == "StatefulSet" { "/spec/volumeClaimTemplates/0" } else { "/spec/template" };
        let (pointer, stands_for) = (pointer.to_owned(), String::new());
        placements.push(Placement { site: Site::Workload, pointer, stands_for, object, settings });
    }
    Ok(placements)
}

const SITE: &str = "/spec/fragment";

/// The API server prunes a null from a custom resource, where in a Pod it would read a limit of zero.
fn has_null_limit(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_null_limit),
        Value::Object(map) => {
            value["limits"].as_object().is_some_and(|limits| limits.values().any(Value::is_null))
                || map.values().any(has_null_limit)
        }
        _ => false,
    }
}

fn profiles(catalogue: &Catalogue, subject: &Subject, complete: bool) -> Value {
    let mut site = json!({"path": "spec.fragment", "type": subject.site_type, "complete": complete});
    if !subject.is_a_pod() {
        site["supplies"] = json!({"volumes": catalogue.volume_names()});
    }
    let kind = json!({"group": "example.com", "kind": "Widget", "versions": ["v1"], "sites": [site]});
    json!({"profiles": [{"name": "widget-operator", "kinds": [kind]}]})
}

/// A built-in kind whose own rules the template meets, if there is one.
fn workload(carrier: Carrier, mut template: Value) -> Option<Value> {
    // It matches whatever labels the template has.
    let selector = json!({"matchExpressions": [{"key": "retired", "operator": "DoesNotExist"}]});
    match carrier {
        Carrier::Pod => {
            let spec = &template["spec"];
            if spec["restartPolicy"] == "Never" || spec["restartPolicy"] == "OnFailure" {
                return Some(object("batch/v1", "Job", json!({"template": template})));
            }
            let may_run_forever = spec["activeDeadlineSeconds"].is_null();
            let spec = json!({"selector": selector, "template": template});
            may_run_forever.then(|| object("apps/v1", "Deployment", spec))
        }
        Carrier::PersistentVolumeClaim => {
            template["metadata"] = json!({"name": "data"});
            let pod = json!({"spec": {"containers": [{"name": "main", "image": "main"}]}});
            let spec = json!({"selector": selector, "template": pod, "volumeClaimTemplates": [template]});
            Some(object("apps/v1", "StatefulSet", spec))
        }
        Carrier::Service | Carrier::PodDisruptionBudget => None,
    }
}

fn object(api_version: &str, kind: &str, spec: Value) -> Value {
    let metadata = json!({"name": "fragment", "namespace": "default"});
    json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec})
}

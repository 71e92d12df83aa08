//! Makes allowance for what happens to a file before it is applied: a finding that this could mend is no denial.

use std::path::Path;

use cr_preflight_policy::{Family, Finding, Rule, Step, Verdict};
use serde_json::Value;

use super::kustomization::items;
use super::layout::{Layer, Layout, is_called_base};
use super::patch::Patch;
use super::{relations, unknown};
use crate::input::origin::Basis;
use crate::input::{Resource, value_at};

const BY_VARIABLE: &str = "unless a variable's value mends it";
const BY_PATCH: &str = "unless a kustomization's patch mends it; --render would tell";
const BY_OVERLAY: &str = "unless an overlay supplies it; --render would tell";
const BY_PLACEHOLDER: &str = "unless this placeholder is replaced";
const BY_VALUES: &str = "unless the chart is given other values";
const BY_CRD: &str = "unless the cluster has another CRD, since nothing here applies this one";
const BY_FRAGMENT: &str = "unless this is only a patch of another object";

struct Circumstances<'a> {
    resource: &'a Resource,
    /// Its file, unless it is rendered or piped.
    file: Option<&'a Path>,
    is_found: bool,
    basis: Option<Basis>,
    layers: Vec<&'a Layer>,
    layout: &'a Layout,
}

pub fn make(layout: &Layout, resource: &Resource, verdict: &mut Verdict) {
    if verdict.denials.is_empty() && verdict.warnings.is_empty() {
        return;
    }
    let source = resource.document().source();
    let file = source.path.as_deref().filter(|_| resource.origin.is_none());
    let base = resource.origin.as_ref().and_then(|origin| origin.root.base_of_others.as_deref());
    let layers = file.or(base).map(|path| layout.layers_over(path)).unwrap_or_default();
    let (is_found, basis) = (source.is_found && file.is_some(), resource.origin.as_ref().map(|it| it.root.basis));
    let circumstances = Circumstances { resource, file, is_found, basis, layers, layout };

    let mut unknown: Vec<Finding> = verdict.denials.extract_if(.., |it| circumstances.is_unknown(it)).collect();
    unknown.extend(verdict.warnings.extract_if(.., |it| circumstances.is_unknown(it)));
    verdict.warnings.retain(|finding| {
        !circumstances.is_too_doubtful(finding) && !relations::is_unfounded(layout, resource, finding)
    });
    for mut finding in std::mem::take(&mut verdict.denials) {
        let Some(doubt) = circumstances.doubt(&finding, &unknown) else {
            verdict.denials.push(finding);
            continue;
        };
        finding.problem = format!("{} ({doubt})", finding.problem);
        if let Some(edit) = &mut finding.edit {
            edit.is_safe = false;
        }
        verdict.warnings.push(finding);
    }
    // Those that were only counted can't be told from the ones that were shown.
    if verdict.denials.is_empty() {
        verdict.more_warnings += std::mem::take(&mut verdict.more_denials);
    }
}

impl Circumstances<'_> {
    fn value(&self, finding: &Finding) -> Option<&Value> {
        value_at(&self.resource.object, finding.path.steps()).filter(|value| !value.is_null())
    }

    fn patches(&self) -> impl Iterator<Item = &Patch> {
        let has_unseen_parent = !self.layers.is_empty() || self.basis == Some(Basis::Detached);
        let handed_down = if has_unseen_parent { self.layout.handed_down() } else { &[] };
        self.layers.iter().flat_map(|layer| layer.patches()).chain(handed_down)
    }

    fn is_lacking(&self, finding: &Finding) -> bool {
        !is_about_the_key(finding.rule)
            && self.value(finding).is_none_or(|value| value.as_str() == Some("") || is_empty(value))
    }

    /// A template left the field, or one end of it, empty for want of a value.
    fn awaits_a_value(&self, finding: &Finding) -> bool {
        let is_cut = |text: &str| text.is_empty() || text.trim_matches(['-', '.']) != text;
        let value = value_at(&self.resource.object, finding.path.steps());
        self.basis == Some(Basis::WithoutValues)
            && value.is_some_and(|value| value.is_null() || value.as_str().is_some_and(is_cut))
    }

    /// Nothing applies its root today, and what once did would have filled the gap.
    fn is_idle_base(&self, finding: &Finding) -> bool {
        let Some(origin) = self.resource.origin.as_ref().filter(|it| it.root.basis == Basis::Detached) else {
            return false;
        };
        let (keys, patches) = (keys(finding), self.layout.layers.iter().flat_map(|layer| layer.patches()));
        let mut for_its_kind = patches.filter(|patch| patch.is_for_every(self.resource.kind()));
        is_called_base(Path::new(&origin.root.name))
            || for_its_kind.any(|patch| patch.fields.iter().any(|field| *field == keys))
    }

    /// A mere warning is not worth giving about a gap in what is only a part of an object.
    fn is_too_doubtful(&self, finding: &Finding) -> bool {
        self.is_lacking(finding) && self.is_called_patch() && self.is_fragment()
    }

    fn is_replaced(&self, text: &str) -> bool {
        unknown::has_variable(text) || (self.is_found && unknown::has_template(text))
    }

    /// The finding is about something that the file does not show.
    fn is_unknown(&self, finding: &Finding) -> bool {
        let steps = finding.path.steps();
        let mut on_the_way = (0..=steps.len()).filter_map(|length| value_at(&self.resource.object, &steps[..length]));
        // The engine passes over templates, so a fact that speaks of one is about the operator's own.
        let is_own_template =
            |text: &str| finding.fact.is_some() && text.contains("{{") && !unknown::has_variable(text);
        let is_about_value = !is_about_the_key(finding.rule)
            && !is_about_a_placeholder(finding.rule)
            && !self.value(finding).and_then(Value::as_str).is_some_and(is_own_template);
        keys(finding).iter().any(|key| self.is_replaced(key))
            || (is_about_value && on_the_way.any(|value| value.as_str().is_some_and(|text| self.is_replaced(text))))
            || (is_about_value && (self.is_label_added(finding) || self.is_supplied(finding)))
            || (is_about_value && self.awaits_a_value(finding))
    }

    /// The field is absent, and a patch sets that very field.
    fn is_supplied(&self, finding: &Finding) -> bool {
        let (keys, patches) = (keys(finding), self.patches());
        let mut fields = patches.filter(|patch| patch.may_target(self.resource, false)).flat_map(|patch| &patch.fields);
        let is_in_no_list = keys.len() == finding.path.steps().len();
        is_in_no_list
            && self.value(finding).is_none()
            && fields.any(|field| field.get(..keys.len()).is_some_and(|head| head == keys))
    }

    fn is_label_added(&self, finding: &Finding) -> bool {
        let is_in = |pairs: &Value, key: Option<&&str>| key.map_or(pairs.is_object(), |key| pairs.get(key).is_some());
        let keys = keys(finding);
        let Some(map) = keys.iter().rposition(|key| matches!(*key, "labels" | "annotations")) else { return false };
        let key = keys.get(map + 1);
        let is_absent = self.value(finding).is_none();
        (is_absent || (key.is_some() && map == 1))
            && self.layers.iter().any(|Layer { value, .. }| match keys[map] {
                "annotations" => is_in(&value["commonAnnotations"], key),
                _ => {
                    is_in(&value["commonLabels"], key)
                        || items(&value["labels"]).iter().any(|set| is_in(&set["pairs"], key))
                }
            })
    }

    /// Why a denial is not certain. `unknown` has the findings on values that are replaced.
    fn doubt(&self, finding: &Finding, unknown: &[Finding]) -> Option<&'static str> {
        let value = self.value(finding).filter(|_| !is_about_a_placeholder(finding.rule));
        let is_listed = !self.layers.is_empty();
        let is_lacking = self.is_lacking(finding);
        let holds_variable = value.is_some_and(|value| unknown::holds(value, &|text| self.is_replaced(text)));
        let is_open_to_variables = !is_about_one_value(finding.rule) && finding.rule != Rule::RequestOverLimit;
        if is_open_to_variables && (holds_variable || unknown.iter().any(|other| bears_on(other, finding))) {
            Some(BY_VARIABLE)
        } else if (self.is_found || is_listed)
            && value.and_then(Value::as_str).is_some_and(|text| self.is_placeholder(text))
        {
            Some(BY_PLACEHOLDER)
        } else if self.basis == Some(Basis::WithoutValues) && (is_lacking || is_open_to_variables) {
            Some(BY_VALUES)
        } else if self.rests_on_a_stray_crd(finding) {
            Some(BY_CRD)
        } else if self.is_patched(finding) {
            Some(BY_PATCH)
        } else if is_lacking && finding.rule.family() != Family::Bounds && (is_listed || self.is_idle_base(finding)) {
            Some(BY_OVERLAY)
        } else {
            let is_about_a_gap = is_lacking || finding.rule == Rule::VolumeNotFound;
            (is_about_a_gap && self.is_fragment()).then_some(BY_FRAGMENT)
        }
    }

    /// No object's name may have a word in capitals, so `HOST` beside the name `wipe-HOST` is to be filled in.
    fn is_placeholder(&self, text: &str) -> bool {
        let is_shouted = text.len() > 2 && text.chars().all(|c| c.is_ascii_uppercase() || c == '_');
        unknown::is_placeholder(text) || (is_shouted && self.resource.name().is_some_and(|name| name.contains(text)))
    }

    /// A misspelling is one under any release of the CRD.
    fn rests_on_a_stray_crd(&self, finding: &Finding) -> bool {
        let name = (self.resource.group().to_owned(), self.resource.kind().to_owned());
        matches!(finding.rule, Rule::FieldNotInSchema | Rule::SchemaViolation)
            && finding.edit.as_ref().is_none_or(|edit| !edit.is_safe)
            && self.layout.stray_crds.contains(&name)
    }

    fn is_patched(&self, finding: &Finding) -> bool {
        let keys = keys(finding);
        let reach = match finding.rule {
            rule if is_about_one_value(rule) => keys.len(),
            Rule::RequestOverLimit => keys.len().saturating_sub(2),
            // The fault may lie between any two fields of the spec.
            _ => 1,
        };
        let has = |key: &str| self.layers.iter().any(|layer| !layer.value[key].is_null());
        let is_renamed = has("namePrefix") || has("nameSuffix");
        let reach = if keys.first() == Some(&"metadata") { keys.len() } else { reach };
        let mut fields =
            self.patches().filter(|patch| patch.may_target(self.resource, is_renamed)).flat_map(|patch| &patch.fields);
        fields.any(|field| field.iter().zip(keys.iter().take(reach)).all(|(patched, key)| patched == key))
            || (has("replicas") && keys.last() == Some(&"replicas"))
            || (has("images") && keys.last() == Some(&"image"))
            || ((has("commonLabels") || has("labels"))
                && is_about_labels(finding)
                && self.value(finding).is_none_or(Value::is_object))
    }

    fn is_called_patch(&self) -> bool {
        let place = self.resource.place_of(&[]);
        place.source().path.iter().flat_map(|file| file.iter().rev().take(3)).any(|name| {
            name.to_string_lossy().split(['-', '_', '.']).any(|word| matches!(word, "patch" | "patches" | "assert"))
        })
    }

    /// Whether it looks like a part of an object, meant to be laid over the rest.
    fn is_fragment(&self) -> bool {
        let (resource, spec) = (self.resource, &self.resource.object["spec"]);
        let lacks_the_basics = resource.group() == "apps" && spec.get("selector").is_none();
        // It is applied over a claim that a controller made.
        let only_grows = (resource.group(), resource.kind()) == ("", "PersistentVolumeClaim")
            && spec.as_object().is_some_and(|spec| spec.keys().eq(["resources"]));
        let is_left_over =
            self.is_called_patch() || self.file.is_some_and(|file| self.layout.is_among_kustomizations(file));
        (self.is_found && (lacks_the_basics || is_left_over || only_grows))
            || (resource.origin.is_some() && (only_grows || self.is_called_patch()))
    }
}

pub(super) fn keys(finding: &Finding) -> Vec<&str> {
    let keys = finding.path.steps().iter();
    keys.filter_map(|step| if let Step::Key(key) = step { Some(key.as_str()) } else { None }).collect()
}

fn is_empty(value: &Value) -> bool {
    value.as_array().is_some_and(Vec::is_empty) || value.as_object().is_some_and(|map| map.is_empty())
}

/// A field that does not exist is wrong whatever it holds.
fn is_about_the_key(rule: Rule) -> bool {
    matches!(rule, Rule::UnknownField | Rule::FieldNotInSchema)
}

/// The operator is what replaces it, so the text is judged as it stands.
fn is_about_a_placeholder(rule: Rule) -> bool {
    rule == Rule::UndeclaredName
}

/// No other field can mend such a fault.
fn is_about_one_value(rule: Rule) -> bool {
    use Rule::{FieldNotInSchema, InvalidQuantity, InvalidResourceName, NegativeQuantity, UnknownField, WrongType};
    matches!(
        rule,
        InvalidQuantity | NegativeQuantity | InvalidResourceName | WrongType | UnknownField | FieldNotInSchema
    )
}

fn is_about_labels(finding: &Finding) -> bool {
    keys(finding).iter().any(|key| matches!(*key, "labels" | "matchLabels" | "selector"))
}

/// Whether the value that a rule could not read may be the reason for another finding.
fn bears_on(unread: &Finding, finding: &Finding) -> bool {
    let Some((Step::Key(key), holder)) = unread.path.steps().split_last() else { return false };
    let is_under = |name: &str| keys(unread).contains(&name);
    (key != "name" && !is_about_labels(unread) && finding.path.steps().starts_with(holder))
        || (finding.rule == Rule::VolumeNotFound && (is_under("volumes") || is_under("volumeClaimTemplates")))
        || (is_under("securityContext") && matches!(finding.rule, Rule::InvalidMount | Rule::InvalidSecurityContext))
        || (key == "hostNetwork" && finding.rule == Rule::InvalidPort)
        || (is_about_labels(unread) && matches!(finding.rule, Rule::SelectorMissesPods | Rule::InvalidSelector))
}

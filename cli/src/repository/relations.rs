//! What a repository's layout means for references between its objects. A warning there needs both ends to be known.

use cr_preflight_policy::tooling::Unsure;
use cr_preflight_policy::{Finding, Rule};

use super::Layout;
use super::allowance::keys;
use super::patch::Keys;
use crate::input::{Resource, value_at};

/// For an object as it is written.
pub fn unsure_in(layout: &Layout, resource: &Resource) -> Unsure {
    if is_left_out(layout, resource) {
        return Unsure { namespace: false, labels: true, body: true };
    }
    let Some(file) = &resource.document().source().path else { return Unsure::default() };
    let (layers, patched) = (layout.layers_over(file), patched_in(layout, resource));
    let sets = |key: &str| layers.iter().any(|layer| !layer.value[key].is_null());
    let mut namespaces = layers.iter().filter_map(|layer| layer.value["namespace"].as_str());
    // A patch of the whole, or of all the metadata or spec, may hold labels too.
    let may_label = |field: &&Keys| {
        field.len() < 2 || field.iter().any(|key| key == "labels" || key == "template" && field.len() < 4)
    };
    Unsure {
        namespace: namespaces.any(|namespace| resource.namespace().is_some_and(|own| own != namespace)),
        labels: sets("commonLabels") || sets("labels") || patched.iter().any(may_label),
        body: patched.iter().any(|field| field.first().is_none_or(|key| key != "metadata")),
    }
}

/// Whether the finding is about a reference that may be another, or none, once the object is applied.
pub fn is_unfounded(layout: &Layout, resource: &Resource, finding: &Finding) -> bool {
    if !matches!(finding.rule, Rule::MissingReference | Rule::ReferenceMismatch | Rule::SelectorMatchesNothing) {
        return false;
    }
    let (keys, value) = (keys(finding), value_at(&resource.object, finding.path.steps()));
    // The name, namespace, kind and port of a reference stand side by side.
    let holder = &keys[..keys.len().saturating_sub(1).max(keys.len().min(2))];
    let is_patched = |field: &&Keys| field.iter().zip(holder).all(|(patched, key)| patched == key);
    let is_generated = || value.and_then(|value| value.as_str()).is_some_and(|name| layout.generates(name));
    resource.unsure.namespace
        || (resource.unsure.labels && finding.rule == Rule::SelectorMatchesNothing)
        || is_left_out(layout, resource)
        || (resource.origin.is_none() && (patched_in(layout, resource).iter().any(is_patched) || is_generated()))
}

fn patched_in<'l>(layout: &'l Layout, resource: &'l Resource) -> Vec<&'l Keys> {
    let layers = resource.document().source().path.as_ref().map(|file| layout.layers_over(file)).unwrap_or_default();
    let is_renamed =
        layers.iter().any(|layer| ["namePrefix", "nameSuffix"].iter().any(|key| layer.value[key].is_string()));
    let patches = layers.into_iter().flat_map(|layer| layer.patches());
    patches.filter(|patch| patch.may_target(resource, is_renamed)).flat_map(|patch| &patch.fields).collect()
}

/// The kustomization of its folder does not list it, nor does any other.
fn is_left_out(layout: &Layout, resource: &Resource) -> bool {
    let source = resource.document().source();
    let file = source.path.as_deref().filter(|_| source.is_found && resource.origin.is_none());
    file.is_some_and(|file| file.parent().is_some_and(|it| layout.has_kustomization(it)) && !layout.lists(file))
}

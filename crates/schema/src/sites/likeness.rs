//! Compares a schema with one of Kubernetes' types.
//!
//! The type's fields come from k8s-openapi, and what they may hold from our shapes.

use cr_preflight_kube::shape::{Shape, Ty};
use serde_json::Value;

use crate::schema::Schema;

/// In the order of how much is proven, the least first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Likeness {
    /// It has its own types, enum or bounds.
    Contradicts,
    /// It has fields of its own.
    Extends,
    /// It has few of the type's fields, or allows less in them.
    Narrows,
    Same,
}

/// Fields that Kubernetes has had and dropped, which a CRD from that time still shows, each with a field of its type.
const FORMER_FIELDS: [(&str, &str); 3] =
    [("claims", "requests"), ("source", "resourceClaimName"), ("workloadRef", "containers")];
/// Deeper than any of the types goes.
const MOST_DEPTH: usize = 16;

pub fn of(schema: Schema, original: Schema, shape: &Shape) -> Likeness {
    let lasting = || shape.keys.iter().filter(|key| key.since == 0);
    let has_most = lasting().filter(|key| schema.has(key.name)).count() * 4 >= lasting().count() * 3;
    let breadth = if has_most { Likeness::Same } else { Likeness::Narrows };
    fields(schema, original, Some(shape), 0).min(breadth)
}

fn fields(schema: Schema, original: Schema, shape: Option<&Shape>, depth: usize) -> Likeness {
    let of_field = |(name, field): (&str, Schema)| match shape.and_then(|shape| shape.key(name)) {
        // Generators cut an object's metadata and status down in ways of their own.
        _ if matches!(name, "metadata" | "status") && original.has(name) => Likeness::Same,
        _ if FORMER_FIELDS.iter().any(|(former, beside)| *former == name && original.has(beside)) => Likeness::Same,
        // A field deep inside may be newer than we are.
        _ if !original.has(name) => {
            if depth < 3 {
                Likeness::Extends
            } else {
                Likeness::Same
            }
        }
        Some(_) if name == "operator" => choices(field, operators(original)),
        key => value(field, original.field(name), key.map(|key| &key.ty), depth + 1),
    };
    schema.fields().map(of_field).min().unwrap_or(Likeness::Same)
}

fn value(schema: Schema, original: Schema, ty: Option<&Ty>, depth: usize) -> Likeness {
    let (own, expected) = (schema.types(), original.types());
    // k8s-openapi gives a quantity as text.
    let is_alike = own.is_empty() || own.iter().any(|name| expected.contains(name)) || own == ["number"];
    match ty {
        _ if depth > MOST_DEPTH => Likeness::Narrows,
        _ if !is_alike => Likeness::Contradicts,
        Some(Ty::Then(inner, _)) => value(schema, original, Some(inner), depth),
        Some(Ty::OneOf(words)) => choices(schema, words),
        Some(Ty::Int(least, most)) => bounds(schema, *least, *most),
        _ if schema.items().exists() => {
            let item = if let Some(Ty::List(item)) = ty { Some(*item) } else { None };
            value(schema.items(), original.items(), item, depth)
        }
        _ if original.values().exists() && schema.values().exists() => {
            value(schema.values(), original.values(), None, depth + 1)
        }
        _ if original.values().exists() => Likeness::Same,
        _ => fields(schema, original, ty.and_then(Ty::shape), depth),
    }
}

/// The shapes leave operators to a check of their own.
fn operators(holder: Schema) -> &'static [&'static str] {
    if holder.has("effect") {
        &["Equal", "Exists", "Gt", "Lt"]
    } else {
        &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]
    }
}

fn choices(schema: Schema, words: &[&str]) -> Likeness {
    let is_foreign = |choice: &Value| choice.as_str().is_some_and(|word| !word.is_empty() && !words.contains(&word));
    if schema.list("enum").iter().any(is_foreign) {
        Likeness::Contradicts
    } else if schema.list("enum").len() == 1 && words.len() > 1 {
        Likeness::Narrows
    } else {
        Likeness::Same
    }
}

fn bounds(schema: Schema, least: i32, most: i32) -> Likeness {
    let bound = |keyword| schema.keyword(keyword).as_f64();
    let is_wider =
        bound("minimum").is_some_and(|it| it < least.into()) || bound("maximum").is_some_and(|it| it > most.into());
    if is_wider { Likeness::Contradicts } else { Likeness::Same }
}

#[test]
fn a_former_field_is_foreign_in_any_other_type() {
    use crate::{Dialect, builtin};
    let likeness = |type_name| {
        let node = serde_json::json!({"properties": {"name": {}, "source": {}}});
        fields(Schema::new(&node, Dialect::Crd), builtin::named(type_name), None, 0)
    };
    assert_eq!(likeness("core.v1.PodResourceClaim"), Likeness::Same);
    assert_eq!(likeness("core.v1.Container"), Likeness::Extends);
}

//! The requirements of label and node selectors, and whether a label meets one.

use cr_preflight_tree::Field;

pub const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
pub const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

pub struct Requirement<'a> {
    pub key: &'a str,
    pub operator: &'a str,
    pub values: Vec<&'a str>,
}

impl<'a> Requirement<'a> {
    /// Each entry of a map of labels.
    pub fn of_labels(labels: Field<'a>) -> impl Iterator<Item = Self> {
        labels
            .entries()
            .filter_map(|label| Some(Requirement { key: label.key(), operator: "In", values: vec![label.str()?] }))
    }

    pub fn of_expressions(expressions: Field<'a>) -> impl Iterator<Item = Self> {
        expressions.items().map(|expression| Requirement {
            key: expression.get("key").text(),
            operator: expression.get("operator").text(),
            values: expression.get("values").items().filter_map(Field::str).collect(),
        })
    }

    pub fn of_selector(selector: Field<'a>) -> impl Iterator<Item = Self> {
        Requirement::of_labels(selector.get("matchLabels"))
            .chain(Requirement::of_expressions(selector.get("matchExpressions")))
    }

    /// One that is malformed is met by anything, since another rule speaks of it.
    pub fn is_met_by(&self, value: Option<&str>) -> bool {
        let is_listed =
            || value.is_some_and(|value| self.values.iter().any(|one| cr_preflight_tree::text::same(one, value)));
        let compared = || Some(value?.parse::<i64>().ok()?.cmp(&self.values.first()?.parse().ok()?));
        match self.operator {
            "In" => is_listed() || self.values.is_empty(),
            "NotIn" => !is_listed(),
            "Exists" => value.is_some(),
            "DoesNotExist" => value.is_none(),
            "Gt" => compared().is_some_and(std::cmp::Ordering::is_gt),
            "Lt" => compared().is_some_and(std::cmp::Ordering::is_lt),
            _ => true,
        }
    }

    pub fn is_templated(&self) -> bool {
        self.values.iter().chain([&self.key]).any(|text| text.contains(['{', '$', '%']))
    }
}

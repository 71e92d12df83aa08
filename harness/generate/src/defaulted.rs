//! The part of docs/operators.md that says where defaults go.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::operators::items;

pub const INTRODUCTION: &str = "
## What is defaulted

Once the settings have [defaults](settings.md#defaults), they go to these places. A pod or a list stands for its containers.
A path in several columns depends on the object's other fields. A kind that is not listed has no known place, though a block in it that
already holds cpu or memory is completed.

| Operator | Kind | Added, also to an absent block | Only to a block that holds cpu or memory | Withheld |
|---|---|---|---|---|
";

const HOLD_BLOCKS: [&str; 6] = ["resources", "container", "containers", "initContainers", "podSpec", "podTemplate"];

/// One for each kind that has a place for a container's amounts.
pub fn rows(title: &str, profile: &Value) -> String {
    let mut kinds: BTreeMap<&str, [Vec<String>; 3]> = BTreeMap::new();
    for entry in items(&profile["kinds"]) {
        for site in items(&entry["sites"]).filter(|site| HOLD_BLOCKS.iter().any(|name| site["type"] == *name)) {
            let [added, completed, withheld] = kinds.entry(entry["kind"].as_str().unwrap_or_default()).or_default();
            let paths = items(&site["path"]).chain([&site["path"]]).filter_map(Value::as_str);
            let paths: Vec<String> = paths.map(|path| format!("`{}`", path.replace('|', "\\|"))).collect();
            let (place, holds) =
                (paths.join(", "), items(&site["holds"]).filter_map(Value::as_str).collect::<Vec<_>>());
            let partly = if holds.is_empty() { place.clone() } else { format!("{place} ({})", holds.join(", ")) };
            let note =
                |column: &mut Vec<String>, text: String| column.extend((!column.contains(&text)).then_some(text));
            let is_never = site["defaults"] == "never" || site["yaml"] == true;
            match site["withheld"].as_str() {
                Some(why) => note(withheld, format!("{place}, since {why}")),
                None if is_never => note(withheld, place),
                None => {}
            }
            if !is_never {
                note(if site["defaults"] == "create" { added } else { completed }, partly);
            }
        }
    }
    let row = |(kind, columns): (&str, [Vec<String>; 3])| {
        format!("| {title} | {kind} | {} |\n", columns.map(|column| column.join("; ")).join(" | "))
    };
    kinds.into_iter().map(row).collect()
}

//! SARIF 2.1.0, for code scanning.

use std::path::{self, Path};

use cr_preflight_policy::Rule;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::check::report::{Checked, Placed, Report, Severity};
use crate::fix::{self, Splice};
use crate::input::Place;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const NOT_IN_URI: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub fn log(report: &Report) -> Value {
    let results =
        report.objects.iter().flat_map(|checked| checked.outcome.findings.iter().map(|placed| result(checked, placed)));
    json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": env!("CARGO_PKG_NAME"),
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": Rule::ALL.iter().copied().map(descriptor).collect::<Value>(),
            }},
            "invocations": [{"executionSuccessful": report.errors.is_empty(), "toolExecutionNotifications": notifications(report)}],
            "columnKind": "unicodeCodePoints",
            "results": results.collect::<Value>(),
        }],
    })
}

fn descriptor(rule: Rule) -> Value {
    let severity = if rule.severity() == cr_preflight_policy::Severity::Deny { Severity::Deny } else { Severity::Warn };
    json!({
        "id": rule.id(),
        "shortDescription": message(&rule.id().replace('-', " ")),
        "fullDescription": message(rule.reason()),
        "help": message(&format!("{} For an example, run: cr-preflight explain {}", rule.reason(), rule.id())),
        "defaultConfiguration": {"level": severity.level()},
        "properties": {"tags": [rule.family().to_string()]},
    })
}

fn result(checked: &Checked, Placed { finding, severity, place }: &Placed) -> Value {
    let mut location = location(place.file(), Some(place));
    location["logicalLocations"] =
        json!([{"fullyQualifiedName": format!("{} {}", checked.resource, finding.path), "kind": "property"}]);
    let mut result = json!({
        "ruleId": finding.rule.id(),
        "ruleIndex": Rule::ALL.iter().position(|rule| *rule == finding.rule),
        "level": severity.level(),
        "message": message(&format!("{}: {}", checked.resource, checked.with_status(finding))),
        "locations": [location],
    });
    if let Some(edit) = finding.edit.as_ref().filter(|_| place.is_in_text())
        && let splices = fix::splices_of(&checked.resource, edit)
        && !splices.is_empty()
    {
        let replacements: Value = splices.iter().map(|splice| replacement(place, splice)).collect();
        let file = self::location(place.file(), None)["physicalLocation"]["artifactLocation"].take();
        result["fixes"] = json!([{
            "description": message(&finding.fix),
            "artifactChanges": [{"artifactLocation": file, "replacements": replacements}],
            "properties": {"safe": edit.is_safe},
        }]);
    }
    result
}

fn replacement(place: &Place, Splice { range, text }: &Splice) -> Value {
    let [start, end] = [range.start, range.end].map(|offset| place.source().position(offset));
    json!({
        "deletedRegion": {"startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column},
        "insertedContent": {"text": text},
    })
}

fn notifications(report: &Report) -> Value {
    let errors = report.errors.iter().map(|bad| {
        json!({"level": "error", "message": message(&bad.message), "locations": [location(&bad.file, bad.place.as_ref())]})
    });
    let notes = report.objects.iter().filter_map(Checked::omitted).chain(report.notes.iter().cloned());
    let unlimited =
        report.without_limits.iter().map(|one| format!("{one} has no {} limit: {}", one.resource, one.reason));
    let notes = notes.chain(super::summary::unchecked(report)).chain(unlimited);
    errors.chain(notes.map(|note| json!({"level": "note", "message": message(&note)}))).collect()
}

/// In SARIF's plain text, `[text](target)` is a link and `{0}` a placeholder.
fn message(text: &str) -> Value {
    json!({"text": text.replace("](", "] (").replace('{', "{{").replace('}', "}}")})
}

fn location(file: &str, place: Option<&Place>) -> Value {
    let slashed = file.replace(path::MAIN_SEPARATOR, "/");
    let encoded = utf8_percent_encode(slashed.trim_start_matches("./").trim_start_matches('/'), NOT_IN_URI);
    let is_an_address = place.is_some_and(|place| !place.is_in_text());
    let scheme = if Path::new(file).is_absolute() && !is_an_address { "file:///" } else { "" };
    let mut physical = json!({"artifactLocation": {"uri": format!("{scheme}{encoded}")}});
    if let Some(place) = place.filter(|_| !is_an_address) {
        let start = place.start();
        physical["region"] =
            json!({"startLine": start.line, "startColumn": start.column, "endColumn": place.end().column});
    }
    json!({"physicalLocation": physical})
}

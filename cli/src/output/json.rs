//! `--format json`. Scripts rely on this form: within a `formatVersion`, keys may be added but never changed.
//! Every key is always present, with null where there is nothing to say.

use cr_preflight_policy::{Action, Addition, Coverage, Path, Step};
use serde::Serialize;

use crate::Status;
use crate::check::report::{self, Checked, Placed, Severity, Summary, Unchecked, WithoutLimit};
use crate::input::{BadInput, Place, Reason};
use crate::schemas::Origin;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report<'a> {
    format_version: u32,
    tool_version: &'static str,
    status: Status,
    summary: Summary,
    objects: Vec<Object<'a>>,
    errors: Vec<Error<'a>>,
    passed_over: Vec<PassedOver<'a>>,
    lookups: Vec<Lookup>,
    kinds_without_schema: Vec<Kind<'a>>,
    kinds_not_checked: &'a [Unchecked],
    without_limits: &'a [WithoutLimit],
    notes: &'a [String],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Kind<'a> {
    api_version: &'a str,
    kind: &'a str,
    objects: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Object<'a> {
    api_version: &'a str,
    kind: &'a str,
    namespace: Option<&'a str>,
    name: Option<&'a str>,
    location: Location<'a>,
    root: Option<&'a str>,
    cluster: Option<&'a str>,
    operation: &'static str,
    coverage: &'static str,
    profile: Option<&'a str>,
    schema: Option<Origin>,
    admitted: bool,
    failing: Option<&'a str>,
    findings: Vec<Finding<'a>>,
    omitted_denials: usize,
    omitted_warnings: usize,
    defaults: Vec<Added<'a>>,
    removed_defaults: Vec<Removed>,
}

#[derive(Serialize)]
struct Finding<'a> {
    rule: &'static str,
    severity: Severity,
    path: String,
    pointer: String,
    problem: &'a str,
    fix: &'a str,
    message: String,
    location: Location<'a>,
    fact: Option<String>,
    edit: Option<Edit<'a>>,
}

#[derive(Serialize)]
struct Edit<'a> {
    action: &'static str,
    path: String,
    pointer: String,
    /// For `set`.
    value: Option<&'a serde_json::Value>,
    /// For `rename` the new key, and for `move` the new pointer.
    to: Option<String>,
    safe: bool,
}

#[derive(Serialize)]
struct Removed {
    path: String,
    pointer: String,
}

#[derive(Serialize)]
struct Added<'a> {
    path: String,
    pointer: String,
    value: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Location<'a> {
    file: &'a str,
    line: Option<usize>,
    column: Option<usize>,
    end_column: Option<usize>,
}

#[derive(Serialize)]
struct Error<'a> {
    message: &'a str,
    location: Location<'a>,
}

#[derive(Serialize)]
struct PassedOver<'a> {
    file: &'a str,
    reason: Reason,
}

#[derive(Serialize)]
struct Lookup {
    kind: &'static str,
    complete: bool,
}

impl<'a> From<&'a report::Report> for Report<'a> {
    fn from(report: &'a report::Report) -> Self {
        let error =
            |bad: &'a BadInput| Error { message: &bad.message, location: location(&bad.file, bad.place.as_ref()) };
        Self {
            format_version: 1,
            tool_version: env!("CARGO_PKG_VERSION"),
            status: report.status(),
            summary: report.summary(),
            objects: report.objects.iter().map(object).collect(),
            errors: report.errors.iter().map(error).collect(),
            passed_over: report.passed_over.iter().map(|(file, reason)| PassedOver { file, reason: *reason }).collect(),
            lookups: report.lookups.iter().map(|&(kind, complete)| Lookup { kind: kind.kind(), complete }).collect(),
            kinds_without_schema: (report.kinds_with(|outcome| outcome.schema.is_none()).into_iter())
                .map(|((kind, api_version), objects)| Kind { api_version, kind, objects })
                .collect(),
            kinds_not_checked: &report.unchecked,
            without_limits: &report.without_limits,
            notes: &report.notes,
        }
    }
}

fn object(Checked { resource, outcome }: &Checked) -> Object<'_> {
    Object {
        api_version: resource.api_version(),
        kind: resource.kind(),
        namespace: resource.namespace(),
        name: resource.name(),
        location: location(outcome.place.file(), Some(&outcome.place)),
        root: resource.origin.as_ref().map(|origin| origin.root.name.as_str()),
        cluster: resource.cluster(),
        operation: if outcome.is_update { "update" } else { "create" },
        coverage: outcome.coverage_name(),
        profile: if let Coverage::Profile(name) = &outcome.coverage { Some(name) } else { None },
        schema: outcome.schema,
        admitted: outcome.is_admitted(),
        failing: outcome.failing.as_deref(),
        findings: outcome.findings.iter().map(finding).collect(),
        omitted_denials: outcome.more_denials,
        omitted_warnings: outcome.more_warnings,
        defaults: outcome.additions.iter().map(added).collect(),
        removed_defaults: outcome
            .removals
            .iter()
            .map(|path| Removed { path: path.to_string(), pointer: pointer(path) })
            .collect(),
    }
}

fn finding(Placed { finding, severity, place }: &Placed) -> Finding<'_> {
    Finding {
        rule: finding.rule.id(),
        severity: *severity,
        path: finding.path.to_string(),
        pointer: pointer(&finding.path),
        problem: &finding.problem,
        fix: &finding.fix,
        message: finding.to_string(),
        location: location(place.file(), Some(place)),
        fact: finding.fact.as_ref().map(ToString::to_string),
        edit: finding.edit.as_ref().and_then(edit),
    }
}

fn edit(edit: &cr_preflight_policy::Edit) -> Option<Edit<'_>> {
    let (action, value, to) = match &edit.action {
        Action::Set(value) => ("set", Some(value), None),
        Action::Quote => ("quote", None, None),
        Action::Rename(key) => ("rename", None, Some(key.clone())),
        Action::Move(path) => ("move", None, Some(pointer(path))),
        Action::Remove => ("remove", None, None),
        _ => return None,
    };
    Some(Edit { action, path: edit.path.to_string(), pointer: pointer(&edit.path), value, to, safe: edit.is_safe })
}

fn added(Addition { path, value, .. }: &Addition) -> Added<'_> {
    Added { path: path.to_string(), pointer: pointer(path), value }
}

fn location<'a>(file: &'a str, place: Option<&Place>) -> Location<'a> {
    let place = place.filter(|place| place.is_in_text());
    let start = place.map(Place::start);
    Location {
        file,
        line: start.map(|start| start.line),
        column: start.map(|start| start.column),
        end_column: place.map(|place| place.end().column),
    }
}

/// RFC 6901.
fn pointer(path: &Path) -> String {
    let token = |step: &Step| match step {
        Step::Key(key) => format!("/{}", key.replace('~', "~0").replace('/', "~1")),
        Step::Index(index) => format!("/{index}"),
    };
    path.steps().iter().map(token).collect()
}

//! Turns a verdict into the host's answer, within the API server's caps.

use cr_preflight_engine::{Finding, Verdict};
use cr_preflight_tree::Field;
use serde::Serialize;

const DENIED: u16 = 422;
const MESSAGE_BYTES: usize = 15_000;
const LINE_BYTES: usize = 1000;

/// The API server cuts a longer warning, and drops what is past the total.
const WARNING_BYTES: usize = 256;
const WARNINGS_BYTES: usize = 4096;

/// Room for the line that counts the rest.
const COUNT_BYTES: usize = 64;

/// The SDK's response holds the object as a `serde_json::Value`, which would mean building a second tree.
#[derive(Serialize)]
struct Response<'a> {
    accepted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mutated_object: Option<Field<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

pub fn answer(verdict: &Verdict, mutated: Option<Field>) -> Vec<u8> {
    let accepted = verdict.denials.is_empty();
    let response = Response {
        accepted,
        message: (!accepted)
            .then(|| lines(&verdict.denials, verdict.more_denials, LINE_BYTES, MESSAGE_BYTES).join("\n")),
        code: (!accepted).then_some(DENIED),
        mutated_object: mutated.filter(|_| accepted),
        warnings: lines(&verdict.warnings, verdict.more_warnings, WARNING_BYTES, WARNINGS_BYTES),
    };
    serde_json::to_vec(&response).unwrap_or_default()
}

pub fn settings_answer(valid: bool, message: &str) -> Vec<u8> {
    #[derive(Serialize)]
    struct SettingsResponse<'a> {
        valid: bool,
        message: Option<&'a str>,
    }
    serde_json::to_vec(&SettingsResponse { valid, message: Some(message).filter(|text| !text.is_empty()) })
        .unwrap_or_default()
}

fn lines(findings: &[Finding], unlisted: usize, each: usize, total: usize) -> Vec<String> {
    let mut room = total - COUNT_BYTES;
    let fits = |line: &String| room.checked_sub(line.len() + 1).map(|left| room = left).is_some();
    let mut lines: Vec<String> = findings.iter().map(|finding| line(finding, each)).take_while(fits).collect();
    let rest = findings.len() - lines.len() + unlisted;
    if rest > 0 {
        lines.push(format!("and {rest} more"));
    }
    lines
}

/// Shortens the problem, then the fix, then the start of the path; never the id.
fn line(finding: &Finding, most: usize) -> String {
    const LEAST_PROSE: usize = 40;
    let whole = finding.to_string();
    let mut excess = whole.len().saturating_sub(most);
    if excess == 0 {
        return whole;
    }
    let mut cut = |text: &str| {
        let keep = text.floor_char_boundary(text.len().saturating_sub(excess + 3).max(LEAST_PROSE));
        if excess == 0 || keep + 3 >= text.len() {
            return text.to_owned();
        }
        excess = excess.saturating_sub(text.len() - keep - 3);
        format!("{}...", &text[..keep])
    };
    let (problem, fix) = (cut(&finding.problem), cut(&finding.fix));
    let mut path = finding.path.to_string();
    if excess > 0 {
        path.replace_range(..path.ceil_char_boundary(excess + 3), "...");
    }
    format!("{path}: {problem}; {fix} [{}]", finding.rule)
}

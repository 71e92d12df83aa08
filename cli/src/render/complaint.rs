//! Picks the cause out of what kustomize or Helm says when it fails.

pub const DEPENDENCIES_MISSING: &str = "a dependency is missing in charts/";
const MAX_BYTES: usize = 400;

/// These programs go on to quote whole objects and patches, which may hold secrets.
pub fn cause_in(stderr: &str) -> String {
    if stderr.contains("missing in charts/ directory") {
        return DEPENDENCIES_MISSING.to_owned();
    }
    let mut lines = stderr.lines().skip_while(|line| !line.starts_with("Error") && !line.starts_with("error"));
    let mut line = lines.next().or(stderr.lines().next()).unwrap_or("it failed, and did not say why").to_owned();
    // Helm puts the reason under the template's name, and kustomize under the kustomization's.
    if line.contains("Failed to read kustomization") {
        line = format!("{line} {}", lines.next().unwrap_or_default());
    } else if line.ends_with(|last: char| last.is_ascii_digit()) && line.contains("/templates/") {
        line = format!("{line}: {}", lines.take_while(|line| line.starts_with(' ')).last().unwrap_or_default().trim());
    }
    let quotations = [
        "map[",
        "{\"",
        "{\\\"",
        "\\n",
        "`",
        "[patch: ",
        "literal source",
        "env source",
        "invalid utf8",
        "illegal base64",
    ];
    let end = quotations.iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len());
    // kustomize names each layer on the way down, and the cause comes last.
    let told = &line[..end];
    let cause = told.rsplit("accumulating resources").next().unwrap_or(told);
    let cause = cause.rsplit("is a directory': ").next().unwrap_or(cause);
    let cause = cause.trim_start_matches("recursed accumulation of path ");
    let cause = cause.trim_start_matches("Error:").trim_start_matches("error:").trim_start_matches([':', ' ']);
    let cause =
        if cause.starts_with("from '") { format!("reading {}", &cause["from ".len()..]) } else { cause.to_owned() };
    let start = cause.ceil_char_boundary(cause.len().saturating_sub(MAX_BYTES));
    format!("{}{}{}", if start > 0 { "..." } else { "" }, &cause[start..], if end < line.len() { "..." } else { "" })
}

//! `cr-preflight explain`.

use std::fmt::Write as _;

use cr_preflight_policy::Rule;

pub fn rule(rule: Rule) -> String {
    let (id, family, severity) = (rule.id(), rule.family(), rule.severity());
    let mut text = format!("{id} ({family}; by default: {severity})\n\n{}\n\nExample:\n\n", rule.reason());
    for line in rule.example().lines() {
        let _ = writeln!(text, "{}", format!("    {line}").trim_end());
    }
    let _ = writeln!(
        text,
        "\nTo change its severity, give the settings `rules: {{{id}: LEVEL}}`, with deny, warn or \"off\"."
    );
    text
}

pub fn all_rules() -> String {
    let width = Rule::ALL.iter().map(|rule| rule.id().len()).max().unwrap_or_default();
    let row = |rule: &Rule| format!("{:width$}  {}  {}\n", rule.id(), rule.severity(), rule.family());
    Rule::ALL.iter().map(row).collect()
}

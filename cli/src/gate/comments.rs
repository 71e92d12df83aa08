//! `# cr-preflight: ignore RULE, ...` silences the findings on its own line or, alone on a line, on the next.

use cr_preflight_policy::Finding;

use crate::check::report::Report;
use crate::input::Place;

pub fn silence(report: &mut Report) {
    for checked in &mut report.objects {
        let silenced = checked.outcome.findings.extract_if(.., |placed| is_silenced(&placed.finding, &placed.place));
        report.silenced += silenced.count();
    }
}

fn is_silenced(finding: &Finding, place: &Place) -> bool {
    /// Minified JSON has one line for all its findings, and no comments.
    const REACH: usize = 2000;
    let (text, at) = (&place.source().text, place.offset());
    let (before, after) = (
        &text[text.floor_char_boundary(at.saturating_sub(REACH))..at],
        &text[at..text.floor_char_boundary(at + REACH)],
    );
    let own = after.split(['\n', '\r']).next().unwrap_or_default();
    let above = before.rsplit(['\n', '\r']).skip(1).filter(|line| !line.is_empty()).map(str::trim_ascii_start);
    let mut lines = [own].into_iter().chain(above.take_while(|line| line.starts_with('#')));
    let fact = finding.fact.as_ref().map(ToString::to_string);
    lines.any(|line| {
        ids_in(line).is_some_and(|ids| {
            ids.is_empty() || ids.iter().any(|id| *id == finding.rule.id() || Some(*id) == fact.as_deref())
        })
    })
}

/// None at all stands for every rule. What follows ` -- ` is the reason.
fn ids_in(line: &str) -> Option<Vec<&str>> {
    let (before, directive) = line.split_once("cr-preflight:")?;
    let code = before.trim_ascii_end().strip_suffix('#')?;
    let rest = directive.trim_ascii_start().strip_prefix("ignore")?;
    let is_comment = code.is_empty() || code.ends_with([' ', '\t']);
    let is_whole_word = rest.is_empty() || rest.starts_with([' ', '\t', '[', '=']);
    let ids =
        rest.split(" --").next()?.split('#').next()?.split([',', ' ', '\t', '[', ']', '=']).filter(|id| !id.is_empty());
    (is_comment && is_whole_word).then(|| ids.collect())
}

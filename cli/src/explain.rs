//! `cr-preflight explain`.

use std::fmt::Write as _;

use cr_preflight_policy::Rule;
use cr_preflight_policy::tooling::builtin_profiles;
use cr_preflight_policy::tooling::format::{Firmness, Items, KindProfile, OtherKind, Profile, View};

/// What `explain` can be asked about.
#[derive(Clone)]
pub enum Topic {
    Rule(Rule),
    /// A built-in profile's name, and the id of a fact in it.
    Fact(String, String),
}

impl std::str::FromStr for Topic {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim_matches(['[', ']']);
        let Some((profile, id)) = text.split_once('/') else {
            return Rule::from_id(text).map(Topic::Rule).map_err(|error| error.to_string());
        };
        // The settings know the nearest valid id.
        let settings = cr_preflight_policy::Settings::from_json(&serde_json::json!({"rules": {text: "off"}}));
        settings.map_err(|error| error.to_string().replacen("rules: ", "", 1))?;
        Ok(Topic::Fact(profile.into(), id.into()))
    }
}

pub fn topic(topic: Topic) -> String {
    match topic {
        Topic::Rule(one) => rule(one),
        Topic::Fact(name, id) => {
            builtin_profiles().filter(|profile| profile.name() == name).map(|profile| fact(profile, &id)).collect()
        }
    }
}

fn fact(profile: View<Profile>, id: &str) -> String {
    let name = profile.name();
    let mut text = format!("{name}/{id} (a fact about {})\n\n", profile.shown_as());
    let mut row = |label: &str, value: &str| {
        if !value.is_empty() {
            let _ = writeln!(text, "  {label:9}{value}");
        }
    };
    let uses: Vec<_> = profile
        .kinds()
        .iter()
        .filter_map(|kind| Some((kind.kind(), kind.constraints().iter().find(|fact| fact.id() == id)?)))
        .collect();
    let links: Vec<_> =
        profile.kinds().iter().filter_map(|kind| Some((kind.kind(), between_objects(kind, id)?))).collect();
    let mut kinds: Vec<&str> = uses.iter().map(|(kind, _)| *kind).chain(links.iter().map(|(kind, _)| *kind)).collect();
    kinds.dedup();
    row("Kinds", &kinds.join(", "));
    match (uses.first(), profile.operator()) {
        (Some((_, fact)), _) => {
            row("Verdict", if fact.severity() == Firmness::Warn { "warns" } else { "denies" });
            row("Why", fact.why());
            row("Fix", fact.fix());
            row("Releases", &fact.releases().map(|releases| releases.to_string()).unwrap_or_default());
            row("Source", fact.source());
        }
        _ if !links.is_empty() => {
            links.iter().take(1).flat_map(|(_, rows)| rows).for_each(|(label, value)| row(label, value));
        }
        _ if profile.retired().contains(id) => row("Retired", "it no longer finds anything"),
        (None, Some(operator)) => {
            let sources: Vec<&str> = match id {
                "kubernetes" => operator.kubernetes().iter().map(|window| window.source()).collect(),
                "memory" => operator.memory().map(|floor| floor.source()).into_iter().collect(),
                _ => operator
                    .flags()
                    .map(|flags| flags.source())
                    .into_iter()
                    .chain(operator.gates().map(|gates| gates.source()))
                    .collect(),
            };
            row("About", &format!("the operator's own install: operator.{id} in the profile"));
            row("Source", &sources.join(", "));
        }
        (None, None) => {}
    }
    row("Read in", &profile.upstream().map(|read| format!("{} at {}", read.repo(), read.tag())).unwrap_or_default());
    row("Profile", &format!("profiles/{name}.yaml"));
    let _ = writeln!(
        text,
        "\nTo silence it, give the settings `rules: {{{name}/{id}: \"off\"}}`, or one object the annotation\n`cr-preflight/ignore: {name}/{id}`."
    );
    text
}

/// The rows for a reference, or for what the operator makes.
fn between_objects(kind: View<KindProfile>, id: &str) -> Option<Vec<(&'static str, String)>> {
    let names = |kinds: Items<OtherKind>| kinds.iter().map(|kind| kind.kind()).collect::<Vec<_>>().join(", ");
    if let Some(fact) = kind.makes().iter().find(|fact| fact.id() == id) {
        return Some(vec![("Makes", names(fact.kind())), ("Source", fact.source().into())]);
    }
    let fact = kind.references().iter().find(|fact| fact.id() == id)?;
    let words = [("Verdict", "warns"), ("Why", fact.why()), ("Fix", fact.fix()), ("Source", fact.source())];
    Some([("Needs", names(fact.to()))].into_iter().chain(words.map(|(label, text)| (label, text.into()))).collect())
}

fn rule(rule: Rule) -> String {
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

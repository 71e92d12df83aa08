//! What a schema proves, as a profile. `check` and `manifests` use the same one, so their verdicts agree.

use cr_preflight_profile::SiteType;
use serde_json::{Value, json};

use super::{Site, Survey};

const NAME_PREFIX: &str = "from-crd-";
/// The module reads its settings on each request, so the deepest sites of a vast CRD are left to shape search.
const MOST_SITES: usize = 256;
const MOST_PATH_BYTES: usize = 160;

/// What becomes of a `resources` block that is absent.
#[derive(Clone, Copy, PartialEq)]
pub enum Blocks {
    LeftOut,
    Created,
}

/// Whether [`proven_profile`] made it.
pub fn is_drafted(profile: &Value) -> bool {
    profile["name"].as_str().is_some_and(is_draft_name)
}

pub fn is_draft_name(name: &str) -> bool {
    name.starts_with(NAME_PREFIX)
}

/// Nothing if the schemas show nothing.
pub fn proven_profile(group: &str, kind: &str, versions: &[(String, Survey)], blocks: Blocks) -> Option<Value> {
    let mut entries: Vec<(Vec<&str>, Value)> = Vec::new();
    for (version, survey) in versions {
        let Some(facts) = facts(survey, blocks) else { continue };
        match entries.iter_mut().find(|(_, known)| *known == facts) {
            Some((versions, _)) => versions.push(version),
            None => entries.push((vec![version], facts)),
        }
    }
    let entry = |(versions, mut entry): (Vec<&str>, Value)| {
        (entry["group"], entry["kind"], entry["versions"]) = (group.into(), kind.into(), versions.into());
        entry
    };
    let name = format!("{NAME_PREFIX}{kind}-{group}").to_lowercase().replace('.', "-");
    (!entries.is_empty()).then(|| json!({"name": name, "kinds": entries.into_iter().map(entry).collect::<Value>()}))
}

fn facts(survey: &Survey, blocks: Blocks) -> Option<Value> {
    let creates = |site: &Site| blocks == Blocks::Created && site.holds_blocks();
    let is_wanted = |site: &&Site| (site.is_proven || creates(site)) && site.path.len() <= MOST_PATH_BYTES;
    let mut sites: Vec<&Site> = survey.sites.iter().filter(is_wanted).collect();
    sites.sort_by_key(|site| site.path.matches('.').count());
    let mut alike: Vec<(Value, Vec<String>)> = Vec::new();
    for site in sites.into_iter().take(MOST_SITES) {
        let mut fact = site.fact();
        if creates(site) {
            fact["defaults"] = "create".into();
        }
        match alike.iter_mut().find(|(known, _)| *known == fact) {
            Some((_, paths)) => paths.push(site.path.clone()),
            None => alike.push((fact, vec![site.path.clone()])),
        }
    }
    let placed = |(mut fact, paths): (Value, Vec<String>)| {
        fact["path"] = match &folded(paths)[..] {
            [only] => only.as_str().into(),
            several => several.into(),
        };
        fact
    };
    let look_alikes = survey.look_alikes.iter().filter(|path| path.len() <= MOST_PATH_BYTES).take(MOST_SITES);
    let parts: [(_, Vec<Value>); 2] = [
        ("sites", alike.into_iter().map(placed).collect()),
        ("leaveAlone", folded(look_alikes.cloned().collect()).into_iter().map(Value::from).collect()),
    ];
    let facts: serde_json::Map<_, _> = parts
        .into_iter()
        .filter(|(_, list)| !list.is_empty())
        .map(|(key, list)| (key.to_owned(), list.into()))
        .collect();
    (!facts.is_empty()).then(|| facts.into())
}

impl Site {
    /// Its entry in a profile.
    pub fn entry(&self) -> Value {
        let mut entry = self.fact();
        entry["path"] = self.path.as_str().into();
        entry
    }

    /// Whether it is, or may hold, a container's `resources`.
    pub fn holds_blocks(&self) -> bool {
        use SiteType::{Container, Containers, InitContainers, PodSpec, PodTemplate, Resources};
        matches!(self.site_type, Resources | Container | Containers | InitContainers | PodSpec | PodTemplate)
    }

    fn fact(&self) -> Value {
        let name = format!("{:?}", self.site_type);
        let mut fact = json!({"type": name[..1].to_lowercase() + &name[1..]});
        let doubtful: Vec<&str> = self.doubtful.iter().map(|rule| rule.id()).collect();
        for (key, names) in [("holds", &self.holds), ("soften", &doubtful)] {
            if !names.is_empty() {
                fact[key] = json!(names);
            }
        }
        fact
    }
}

/// Joins paths that differ in one key: `spec.(server|repo).resources`.
fn folded(paths: Vec<String>) -> Vec<String> {
    let is_key = |step: &str| !step.contains(['[', ']', '*']);
    let mut paths: Vec<Vec<String>> = paths.iter().map(|path| path.split('.').map(str::to_owned).collect()).collect();
    for position in 0..paths.iter().map(Vec::len).max().unwrap_or_default() {
        let mut joined: Vec<Vec<String>> = Vec::new();
        for path in paths {
            // A key in brackets may hold dots, which are no steps.
            let is_joinable = |steps: &[String]| {
                steps.get(position).is_some_and(|step| is_key(step))
                    && steps.iter().all(|step| step.contains('[') == step.contains(']'))
            };
            let is_twin = |other: &&mut Vec<String>| {
                is_joinable(other)
                    && other[..position] == path[..position]
                    && other[position + 1..] == path[position + 1..]
            };
            match is_joinable(&path).then(|| joined.iter_mut().find(is_twin)).flatten() {
                Some(twin) => {
                    twin[position] = format!("({}|{})", twin[position].trim_matches(['(', ')']), path[position])
                }
                None => joined.push(path),
            }
        }
        paths = joined;
    }
    paths.into_iter().map(|steps| steps.join(".")).collect()
}

#[test]
fn paths_that_differ_in_one_key_are_joined() {
    let paths = ["a.b.env", "a.c.env", "a.b.more", "a.c.more", "a.d[].env", "a[x.y.z].env", "a[x.w.z].env"];
    let expected = ["a.(b|c).(env|more)", "a.d[].env", "a[x.y.z].env", "a[x.w.z].env"];
    assert_eq!(folded(paths.map(str::to_owned).into()), expected);
}

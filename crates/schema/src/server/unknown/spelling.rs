//! The field of the same map that a stray key may stand for.

use cr_preflight_tree::text::near_miss;

use super::{Stray, fits};

/// Words that operators use for the same thing.
const SYNONYMS: [&[&str]; 6] = [
    &["replicas", "instances", "size", "nodes", "members", "count", "replicacount", "replicationfactor"],
    &["image", "imagename", "dockerimage", "containerimage"],
    &["storageclassname", "storageclass", "class"],
    &["env", "envs", "envvars", "environment", "extraenv"],
    &["enabled", "enable"],
    &["version", "tag"],
];

/// In lower case, and without what joins words.
fn bare(key: &str) -> String {
    key.chars().filter(|c| c.is_alphanumeric()).take(80).flat_map(char::to_lowercase).collect()
}

/// A field that differs in case, in punctuation or by a slip of the finger.
pub fn near<'a>(stray: &Stray<'_, 'a>) -> Option<&'a str> {
    let (key, level) = (bare(stray.key), stray.level);
    let free = || level.names().filter(|name| !level.is_set(name));
    (level.names().find(|name| bare(name) == key))
        .or_else(|| near_miss(stray.key, free()))
        .or_else(|| near_miss(stray.key, level.names()))
}

/// A free field that takes the value, and has a like meaning or name or is the one that is missing.
pub fn akin<'a>(stray: &Stray<'_, 'a>) -> Option<&'a str> {
    let (key, level) = (bare(stray.key), stray.level);
    let mut free = by_likeness(stray);
    free.retain(|name| !level.is_set(name) && fits(stray.value, level.field(name)));
    let synonyms = SYNONYMS.iter().filter(|words| words.contains(&key.as_str())).flat_map(|words| words.iter());
    let synonym = synonyms.filter_map(|word| free.iter().find(|name| bare(name) == *word)).next();
    let is_alike = |name: &&&str| {
        let name = bare(name);
        let (short, long) = if name.len() < key.len() { (&name, &key) } else { (&key, &name) };
        (short.len() >= 4 && short.len() * 2 >= long.len() && long.contains(short)) || likeness(short, long) >= 0.75
    };
    let is_missing = |name: &&&str| {
        level.schema.words("required").any(|required| required == **name)
            && level.field(name).keyword("default").is_null()
    };
    let missing: Vec<_> = free.iter().filter(is_missing).collect();
    synonym.or(free.iter().find(is_alike)).or(missing.first().copied().filter(|_| missing.len() == 1)).copied()
}

/// The map's fields, the most like the stray first.
pub fn by_likeness<'a>(stray: &Stray<'_, 'a>) -> Vec<&'a str> {
    let key = bare(stray.key);
    let mut names: Vec<_> = stray.level.names().map(|name| (likeness(&key, &bare(name)), name)).collect();
    names.sort_by(|left, right| right.0.total_cmp(&left.0));
    names.into_iter().map(|(_, name)| name).collect()
}

fn likeness(left: &str, right: &str) -> f64 {
    strsim::normalized_damerau_levenshtein(left, right)
}

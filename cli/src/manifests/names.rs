//! Object names for operators, whose profiles may be called anything.

use std::collections::{BTreeMap, BTreeSet};

pub const INSTALLS: &str = "installs";
pub const OLM_INSTALLS: &str = "olm-installs";

/// Of Kubernetes' 253 characters, this leaves enough for what we and Kubewarden put around a name.
const LONGEST: usize = 180;

pub fn of_defaulting(name: &str) -> String {
    format!("{name}-defaults")
}

/// Gives each entry a valid name with which none of its policies collides with another.
pub fn made_valid<T>(entries: BTreeMap<String, T>) -> BTreeMap<String, T> {
    let mut entries: Vec<_> = entries.into_iter().collect();
    // A name that is valid already has the first claim.
    entries.sort_by_key(|(name, _)| valid(name) != *name);
    let mut taken = BTreeSet::from([INSTALLS.to_owned(), OLM_INSTALLS.to_owned()]);
    let mut renamed = BTreeMap::new();
    for (wanted, entry) in entries {
        let stem = valid(&wanted);
        let (mut name, mut number) = (stem.clone(), 1);
        while taken.contains(&name) || taken.contains(&of_defaulting(&name)) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        taken.extend([of_defaulting(&name), name.clone()]);
        renamed.insert(name, entry);
    }
    renamed
}

/// As a DNS subdomain.
fn valid(name: &str) -> String {
    let allowed = |c: char| if c.is_ascii_alphanumeric() || c == '.' { c.to_ascii_lowercase() } else { '-' };
    let name: String = name.chars().take(LONGEST).map(allowed).collect();
    let labels: Vec<&str> = name.split('.').map(|it| it.trim_matches('-')).filter(|it| !it.is_empty()).collect();
    if labels.is_empty() { "operator".to_owned() } else { labels.join(".") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_a_valid_one_of_its_own() {
        let (long, cut) = ("x".repeat(300), "x".repeat(LONGEST));
        let expected = [
            ("example.com", "example.com"),
            ("my-operator", "my-operator"),
            ("My_Operator", "my-operator-2"),
            ("my-operator-defaults", "my-operator-defaults-2"),
            ("installs", "installs-2"),
            ("OLM installs", "olm-installs-2"),
            (" a_..(b)\n", "a.b"),
            ("数据库", "operator"),
            (&long, &cut),
        ];
        let renamed = made_valid(expected.iter().map(|(given, _)| (given.to_string(), *given)).collect());
        assert_eq!(renamed, expected.iter().map(|(given, name)| (name.to_string(), *given)).collect());
    }
}

//! Releases of operators and of Kubernetes.

use std::fmt;
use std::str::FromStr;

/// Major, minor and patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release(pub u32, pub u32, pub u32);

/// The numbers at the start of `text`, how many there were, and what follows.
fn leading_numbers(text: &str) -> Option<(Release, usize, &str)> {
    let end = text.bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b'.').count();
    let (mut numbers, mut count) = ([0; 3], 0);
    let dotted = &text.as_bytes()[..end];
    let last_digit = dotted.iter().rposition(u8::is_ascii_digit)?;
    for part in dotted[..=last_digit].split(|byte| *byte == b'.').take(3) {
        let append = |number: u32, digit: &u8| number.checked_mul(10)?.checked_add(u32::from(digit - b'0'));
        numbers[count] = part.iter().try_fold(0, append).filter(|_| !part.is_empty())?;
        count += 1;
    }
    Some((Release(numbers[0], numbers[1], numbers[2]), count, &text[end..]))
}

impl Release {
    /// The first version with at least `parts` numbers in a tag or name such as `ubi8-5.2.0-0` or `name.v0.4.0`, and what follows it.
    fn search(text: &str, parts: usize) -> Option<(Release, &str)> {
        let text = &text[..text.floor_char_boundary(256)];
        let marks = text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'-' | b'_' | b'v'));
        let starts = std::iter::once(0).chain(marks.map(|(at, _)| at + 1));
        starts
            .filter_map(|at| leading_numbers(&text[at..]))
            .find(|found| found.1 >= parts)
            .map(|found| (found.0, found.2))
    }

    /// The release that an operator's tag names. A floating tag or a pre-release names none that we know.
    pub fn of_tag(tag: &str) -> Option<Release> {
        let (release, rest) = Release::search(tag, 3)?;
        let rest = rest.trim_start_matches(['-', '+']).to_ascii_lowercase();
        let is_early = ["alpha", "beta", "rc", "dev", "pre", "snapshot"].iter().any(|stage| rest.starts_with(stage));
        (!is_early && release != Release(0, 0, 0)).then_some(release)
    }

    /// The version in a field that holds one, or holds an image.
    pub fn in_value(value: &str) -> Option<Release> {
        let is_an_image = value.bytes().any(|byte| matches!(byte, b'/' | b':'));
        let text = if is_an_image { Image::parse(value).tag? } else { value };
        Release::search(text, 2)
            .or_else(|| Release::search(text, 1).filter(|found| found.1.is_empty()))
            .map(|found| found.0)
    }
}

impl FromStr for Release {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match leading_numbers(text.strip_prefix('v').unwrap_or(text)) {
            Some((release, _, "")) => Ok(release),
            _ => Err("is not a version such as 1.2.3"),
        }
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}.{}", self.0, self.1, self.2)
    }
}

/// The releases from `from` up to, but not including, `before`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Releases {
    pub from: Release,
    pub before: Release,
}

impl Releases {
    pub const ALL: Releases = Releases { from: Release(0, 0, 0), before: Release(u32::MAX, 0, 0) };

    pub fn contains(self, release: Release) -> bool {
        self.from <= release && release < self.before
    }
}

impl Default for Releases {
    fn default() -> Self {
        Releases::ALL
    }
}

impl FromStr for Releases {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const PROBLEM: &str = "is not a range such as \">=1.2.0 <2.0.0\"";
        let mut range = Releases::ALL;
        for bound in text.split_whitespace() {
            let version = bound.trim_start_matches(['<', '>', '=']);
            let release: Release = version.parse().map_err(|_| PROBLEM)?;
            let next = Release(release.0, release.1, release.2.saturating_add(1));
            match &bound[..bound.len() - version.len()] {
                ">=" => range.from = release,
                ">" => range.from = next,
                "<" => range.before = release,
                "<=" => range.before = next,
                _ => return Err(PROBLEM),
            }
        }
        if range.from < range.before && !text.trim().is_empty() { Ok(range) } else { Err(PROBLEM) }
    }
}

impl fmt::Display for Releases {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Releases { from, before } = *self;
        let last = before.2.checked_sub(1).map(|patch| Release(before.0, before.1, patch));
        match (from == Releases::ALL.from, before == Releases::ALL.before, last) {
            (_, true, _) => write!(f, "{from} or later"),
            (_, _, Some(last)) if last == from => write!(f, "{from}"),
            (true, _, Some(last)) => write!(f, "{last} or earlier"),
            (true, _, None) => write!(f, "releases before {before}"),
            (false, _, Some(last)) => write!(f, "{from} to {last}"),
            (false, _, None) => write!(f, "releases from {from} and before {before}"),
        }
    }
}

/// Kubernetes 1.N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Minor(pub u32);

/// From 4.3 on, OpenShift 4.N runs Kubernetes 1.(N+13); 4.1 and 4.2 are one lower.
const OPENSHIFT_OFFSET: u32 = 13;

impl Minor {
    /// The N of the first OpenShift 4.N that has this release or a later one.
    pub fn openshift(self) -> u32 {
        match self.0 {
            ..=13 => 1,
            14 => 2,
            minor => (minor - OPENSHIFT_OFFSET).max(3),
        }
    }

    fn names_openshift(text: &str) -> Option<&str> {
        let text = text.trim();
        let has = |name: &&str| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        ["openshift", "okd", "ocp"].into_iter().find(has).map(|name| text[name.len()..].trim_start_matches(['-', ' ']))
    }
}

impl FromStr for Minor {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let openshift = Minor::names_openshift(text);
        let version = openshift.unwrap_or(text.trim()).trim_start_matches('v');
        match (leading_numbers(version), openshift) {
            (Some((Release(1, minor @ 1..1000, _), ..)), None) => Ok(Minor(minor)),
            (Some((Release(4, minor @ 1..3, _), ..)), Some(_)) => Ok(Minor(minor + OPENSHIFT_OFFSET - 1)),
            (Some((Release(4, minor @ 3..1000, _), ..)), Some(_)) => Ok(Minor(minor + OPENSHIFT_OFFSET)),
            _ => Err("is not a version such as \"1.31\", \"v1.31.4-eks-1\" or \"openshift-4.18\""),
        }
    }
}

impl fmt::Display for Minor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "1.{}", self.0)
    }
}

/// A container image's reference.
pub struct Image<'a> {
    pub repository: &'a str,
    pub tag: Option<&'a str>,
    pub digest: Option<&'a str>,
}

impl<'a> Image<'a> {
    pub fn parse(reference: &'a str) -> Self {
        let (name, digest) = reference.split_once('@').map_or((reference, None), |(name, digest)| (name, Some(digest)));
        match name.rsplit_once(':') {
            Some((repository, tag)) if !tag.contains('/') => Image { repository, tag: Some(tag), digest },
            _ => Image { repository: name, tag: None, digest },
        }
    }

    /// Whether the repository's last parts are `name`, whichever registry mirrors it.
    pub fn is(&self, name: &str) -> bool {
        self.repository.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with('/'))
    }

    pub fn last_part(&self) -> &'a str {
        self.repository.rsplit('/').next().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_give_a_release_only_when_they_name_one() {
        assert_eq!(Release::of_tag("v2.1.0"), Some(Release(2, 1, 0)));
        assert_eq!(Release::of_tag("ubi8-5.2.0-0"), Some(Release(5, 2, 0)));
        assert_eq!(Release::of_tag("v1beta2-1.3.8-3.1.1"), Some(Release(1, 3, 8)));
        assert_eq!(Release::of_tag("argocd-operator.v0.4.0"), Some(Release(0, 4, 0)));
        for tag in ["latest", "2.9", "v2.2.0-beta.1", "1.0.0-RC1", "99999999999.1.1", ""] {
            assert_eq!(Release::of_tag(tag), None, "{tag}");
        }
    }

    #[test]
    fn values_may_be_short_versions_or_images() {
        assert_eq!(Release::in_value("15"), Some(Release(15, 0, 0)));
        assert_eq!(Release::in_value("example.com:5000/db:v22.1"), Some(Release(22, 1, 0)));
        assert_eq!(Release::in_value("example.com:5000/db"), None);
    }

    #[test]
    fn kubernetes_versions_are_read_in_each_form() {
        for (text, minor) in [("1.31", 31), ("v1.31.4-eks-1", 31), ("openshift-4.6", 19), ("OpenShift 4.2", 14)] {
            assert_eq!(text.parse(), Ok(Minor(minor)), "{text}");
        }
        assert!("4.6".parse::<Minor>().is_err() && "1".parse::<Minor>().is_err());
        assert_eq!(Minor(21).openshift(), 8);
    }

    #[test]
    fn ranges_hold_their_bounds() {
        let range: Releases = ">=0.1.0 <=0.3.3".parse().unwrap();
        assert!(range.contains(Release(0, 3, 3)) && !range.contains(Release(0, 3, 4)));
        assert_eq!(range.to_string(), "0.1.0 to 0.3.3");
        assert!(">=2.0.0 <1.0.0".parse::<Releases>().is_err() && "1.0.0".parse::<Releases>().is_err());
    }
}

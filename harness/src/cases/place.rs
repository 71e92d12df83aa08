//! How close a finding is to the field that a case names.

use crate::Response;

/// Ordered from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Exact,
    /// One key or index under or above it.
    Adjacent,
    Elsewhere,
    Nowhere,
}

impl Place {
    pub fn of_nearest(response: &Response, wanted: &str) -> Self {
        let places = response.findings().map(|it| Self::of(it.path, wanted));
        places.min().unwrap_or(Self::Nowhere)
    }

    pub fn of(found: &str, wanted: &str) -> Self {
        if dotted(found) == dotted(wanted) {
            Self::Exact
        } else if dotted(parent(found)) == dotted(wanted) || dotted(found) == dotted(parent(wanted)) {
            Self::Adjacent
        } else {
            Self::Elsewhere
        }
    }
}

/// Cases write `config.a.b` where findings write `config[a.b]`.
fn dotted(path: &str) -> String {
    path.replace('[', ".").replace(']', "")
}

fn parent(path: &str) -> &str {
    let separator = if path.ends_with(']') { '[' } else { '.' };
    path.rsplit_once(separator).map_or("", |(parent, _)| parent)
}

#[cfg(test)]
mod tests {
    use super::Place;

    #[test]
    fn paths_are_compared_by_whole_steps() {
        for (found, wanted, place) in [
            ("spec.config[a.b]", "spec.config.a.b", Place::Exact),
            ("spec.config[a.b]", "spec.config", Place::Adjacent),
            ("spec.pools", "spec.pools[0]", Place::Adjacent),
            ("spec.pools[0].size", "spec.pools", Place::Elsewhere),
            ("spec.pools[1]", "spec.pools[0]", Place::Elsewhere),
            ("spec.storageClass", "spec.storage", Place::Elsewhere),
        ] {
            assert_eq!(Place::of(found, wanted), place, "{found} for {wanted}");
        }
    }
}

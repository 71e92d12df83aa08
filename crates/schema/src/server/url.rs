//! URLs as Go reads them, which takes much that a browser's parser refuses, and normalises nothing.

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Url<'a> {
    pub scheme: &'a str,
    /// With its port.
    pub host: &'a str,
    pub path: &'a str,
}

impl<'a> Url<'a> {
    /// An absolute URL, or an absolute path.
    pub fn parse(text: &'a str) -> Option<Self> {
        if text.bytes().any(|byte| byte.is_ascii_control()) {
            return None;
        }
        let is_scheme = |scheme: &str| {
            scheme.starts_with(|c: char| c.is_ascii_alphabetic())
                && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
        };
        let (scheme, rest) = text.split_once(':').filter(|(scheme, _)| is_scheme(scheme)).unwrap_or(("", text));
        let rest = rest.split('?').next().unwrap_or_default();
        if !rest.starts_with('/') {
            return (!scheme.is_empty() || text == "*").then(|| Self { scheme, ..Self::default() });
        }
        let (authority, path) = match rest.strip_prefix("//").filter(|_| !scheme.is_empty()) {
            Some(rest) => rest.split_at(rest.find('/').unwrap_or(rest.len())),
            None => ("", rest),
        };
        let (user, host) = authority.rsplit_once('@').unwrap_or(("", authority));
        let is_made_of = |text: &str, marks: &str| {
            text.chars().all(|c| c.is_ascii_alphanumeric() || "-._~!$&'()*+,;=:%".contains(c) || marks.contains(c))
        };
        let ascii_host: String = host.chars().filter(char::is_ascii).collect();
        let url = Self { scheme, host, path };
        let is_sound = is_made_of(user, "@")
            && is_made_of(&ascii_host, "[]<>\"")
            && (!host.starts_with('[') || host.contains(']'))
            && url.port().bytes().all(|byte| byte.is_ascii_digit())
            && [authority, path].into_iter().all(has_sound_escapes);
        is_sound.then_some(url)
    }

    fn name_and_port(&self) -> (&'a str, &'a str) {
        self.host.rsplit_once(':').filter(|(_, port)| !port.contains(']')).unwrap_or((self.host, ""))
    }

    pub fn hostname(&self) -> &'a str {
        self.name_and_port().0.trim_start_matches('[').trim_end_matches(']')
    }

    pub fn port(&self) -> &'a str {
        self.name_and_port().1
    }
}

fn has_sound_escapes(text: &str) -> bool {
    text.split('%').skip(1).all(|after| after.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_are_read_as_go_reads_them() {
        for text in ["/path", "s3://", "mailto:a@example.com", "http://a:99999/b c", "https://u:p@[::1]:80?%"] {
            assert!(Url::parse(text).is_some(), "{text}");
        }
        for text in ["", "example.com", "://a", "http://a b", "http://a:http", "http://a/%z", "http://[::1"] {
            assert_eq!(Url::parse(text), None, "{text}");
        }
        let url = Url::parse("https://example.com:443").unwrap();
        assert_eq!((url.hostname(), url.port(), url.path), ("example.com", "443", ""));
    }
}

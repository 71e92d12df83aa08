//! The forms that Kubernetes asks of names, keys, paths and addresses.

use std::net::IpAddr;

#[derive(Clone, Copy)]
pub enum Format {
    DnsLabel,
    /// A DNS label that starts with a letter.
    ServiceName,
    Subdomain,
    LabelKey,
    LabelValue,
    PortName,
    DataKey,
    HeaderName,
    Sysctl,
    /// Stays inside a volume.
    RelativePath,
    /// A file that Kubernetes writes into a volume, where names that start with `..` are its own.
    ProjectedPath,
    WithoutBacksteps,
    Ip,
    Cidr,
}

const LOWER: u8 = 1;
const UPPER: u8 = 2;
const DIGIT: u8 = 4;
const DASH: u8 = 8;
const DOT: u8 = 16;
const UNDERSCORE: u8 = 32;
const ALPHANUMERIC: u8 = LOWER | UPPER | DIGIT;

static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0);
    while byte < 128 {
        classes[byte] = match byte as u8 {
            b'a'..=b'z' => LOWER,
            b'A'..=b'Z' => UPPER,
            b'0'..=b'9' => DIGIT,
            b'-' => DASH,
            b'.' => DOT,
            b'_' => UNDERSCORE,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

/// Not empty; the first and last characters are of the classes `ends`, and the others may also be of `inner`.
fn is_word(word: &[u8], ends: u8, inner: u8) -> bool {
    let is = |classes: u8| move |byte: &u8| CLASSES[usize::from(*byte)] & classes != 0;
    word.first().is_some_and(is(ends)) && word.last().is_some_and(is(ends)) && word.iter().all(is(ends | inner))
}

fn is_dotted(name: &[u8], inner: u8) -> bool {
    name.split(|byte| *byte == b'.').all(|part| is_word(part, LOWER | DIGIT, inner))
}

/// A DNS search domain as releases from 1.33 take it: each part may also have underscores, even as its first character.
pub fn is_search_domain(domain: &str) -> bool {
    let name = domain.strip_suffix('.').unwrap_or(domain);
    let is_part =
        |part: &str| is_word(part.strip_prefix('_').unwrap_or(part).as_bytes(), LOWER | DIGIT, DASH | UNDERSCORE);
    domain == "." || (name.len() <= 253 && name.split('.').all(is_part))
}

/// An environment variable's name as releases before 1.32 take it.
pub fn is_classic_variable(name: &str) -> bool {
    Format::DataKey.has_characters_of(name) && !name.starts_with(|c: char| c.is_ascii_digit())
}

/// Kubernetes still takes parts with leading zeros in the fields that we judge.
pub fn ip(text: &str) -> Option<IpAddr> {
    text.parse().ok().or_else(|| {
        let unpadded = text.split_inclusive(['.', ':']).map(|part| {
            let digits = part.trim_end_matches(['.', ':']);
            &part[(digits.len() - digits.trim_start_matches('0').len()).min(digits.len().saturating_sub(1))..]
        });
        unpadded.collect::<String>().parse().ok()
    })
}

impl Format {
    pub fn longest(self) -> usize {
        match self {
            Format::PortName => 15,
            Format::DnsLabel | Format::ServiceName | Format::LabelValue => 63,
            Format::Subdomain | Format::DataKey | Format::Sysctl => 253,
            _ => usize::MAX,
        }
    }

    pub fn accepts(self, text: &str) -> bool {
        text.len() <= self.longest() && self.has_characters_of(text)
    }

    /// Like `accepts`, whatever the length.
    pub fn has_characters_of(self, text: &str) -> bool {
        let bytes = text.as_bytes();
        match self {
            Format::DnsLabel => is_word(bytes, LOWER | DIGIT, DASH),
            Format::ServiceName => {
                is_word(bytes, LOWER | DIGIT, DASH) && bytes.first().is_some_and(u8::is_ascii_lowercase)
            }
            Format::Subdomain => is_dotted(bytes, DASH),
            Format::LabelKey => {
                let slash = bytes.iter().position(|byte| *byte == b'/');
                let name = slash.map_or(text, |slash| &text[slash + 1..]);
                !name.is_empty()
                    && Format::LabelValue.accepts(name)
                    && slash.is_none_or(|slash| Format::Subdomain.accepts(&text[..slash]))
            }
            Format::LabelValue => text.is_empty() || is_word(bytes, ALPHANUMERIC, DASH | DOT | UNDERSCORE),
            Format::PortName => {
                is_word(bytes, LOWER | DIGIT, DASH)
                    && bytes.iter().any(u8::is_ascii_lowercase)
                    && !bytes.windows(2).any(|pair| pair == b"--")
            }
            Format::DataKey => {
                is_word(bytes, ALPHANUMERIC | DASH | DOT | UNDERSCORE, 0) && text != "." && !text.starts_with("..")
            }
            Format::HeaderName => is_word(bytes, ALPHANUMERIC | DASH, 0),
            Format::Sysctl => bytes.split(|byte| *byte == b'/').all(|part| is_dotted(part, DASH | UNDERSCORE)),
            Format::RelativePath => !text.starts_with('/') && Format::WithoutBacksteps.has_characters_of(text),
            Format::ProjectedPath => !text.starts_with("..") && Format::RelativePath.has_characters_of(text),
            Format::WithoutBacksteps => !bytes.split(|byte| *byte == b'/').any(|part| part == b".."),
            Format::Ip => ip(text).is_some(),
            Format::Cidr => text.trim().split_once('/').is_some_and(|(address, bits)| {
                let most = ip(address).map(|address| if address.is_ipv4() { 32 } else { 128 });
                !bits.starts_with('+') && bits.parse::<u8>().ok().zip(most).is_some_and(|(bits, most)| bits <= most)
            }),
        }
    }

    /// What it is, and how to write one.
    pub fn described(self) -> (&'static str, &'static str) {
        match self {
            Format::DnsLabel => {
                ("a DNS label", "use at most 63 lower-case letters and digits, with dashes only between them")
            }
            Format::ServiceName => (
                "a Service's name",
                "use at most 63 lower-case letters, digits and inner dashes, starting with a letter",
            ),
            Format::Subdomain => (
                "an object's or host's name",
                "use lower-case letters and digits, with dashes and dots only between them",
            ),
            Format::LabelKey => (
                "a valid key",
                "use at most 63 letters, digits and inner - _ . after an optional lower-case domain and /",
            ),
            Format::LabelValue => {
                ("a label's value", "use at most 63 letters and digits, with - _ . only between them")
            }
            Format::PortName => (
                "a port's name",
                "use at most 15 lower-case letters, digits and single inner dashes, or a number without quotes",
            ),
            Format::DataKey => ("a ConfigMap's or Secret's key", "use only letters, digits and - _ ."),
            Format::HeaderName => ("an HTTP header's name", "use only letters, digits and dashes"),
            Format::Sysctl => ("a sysctl's name", "use lower-case words with dots between, such as net.core.somaxconn"),
            Format::RelativePath | Format::ProjectedPath => {
                ("a path inside the volume", "write it with no leading / and no ..")
            }
            Format::WithoutBacksteps => ("a direct path", "write it with no .."),
            Format::Ip => ("an IP address", "write one such as 192.0.2.1 or 2001:db8::1"),
            Format::Cidr => ("an address range", "write one such as 192.0.2.0/24"),
        }
    }
}

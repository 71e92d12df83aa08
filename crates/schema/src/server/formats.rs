//! The values of `format` that the API server checks. It ignores any other.

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use chrono::NaiveDate;
use cr_preflight_kube::names::{self, Format};

use crate::server::pattern;
use crate::server::url::Url;

pub struct TextFormat {
    pub accepts: fn(&str) -> bool,
    /// What to write, as "a date such as 2026-01-31".
    pub wanted: &'static str,
}

const UUID: &str = "a UUID such as 123e4567-e89b-42d3-a456-426614174000";

pub fn named(name: &str) -> Option<TextFormat> {
    let (accepts, wanted): (fn(&str) -> bool, _) = match name.replace('-', "").as_str() {
        "datetime" => (is_date_time, "a time such as 2026-01-31T12:00:00Z"),
        "date" => (|text| date(text).is_some(), "a date such as 2026-01-31"),
        "duration" => (|text| nanoseconds(text).is_some(), "a duration such as 90s or 1h30m"),
        "byte" => (|text| !text.is_empty() && bytes(text).is_some(), "base64 on one line"),
        "uri" => (|text| Url::parse(text).is_some(), "a URL such as https://example.com/path"),
        "email" => (|text| matches(r"^.*[^\s@]@[^\s@]+$", text.trim()), "an address such as name@example.com"),
        "hostname" => (is_hostname, "a host name such as db.example.com"),
        "ipv4" => (|text| names::ip(text).is_some() && text.contains('.'), "an IPv4 address such as 192.0.2.1"),
        "ipv6" => (|text| names::ip(text).is_some() && text.contains(':'), "an IPv6 address such as 2001:db8::1"),
        "cidr" => (is_cidr, "a network such as 192.0.2.0/24"),
        "mac" => (is_mac, "a MAC address such as 00:00:5e:00:53:01"),
        "uuid" => (|text| is_uuid(text, "[0-9a-f]", "[0-9a-f]"), UUID),
        "uuid3" => (|text| is_uuid(text, "3", "[0-9a-f]"), "a UUID of version 3"),
        "uuid4" => (|text| is_uuid(text, "4", "[89ab]"), "a UUID of version 4"),
        "uuid5" => (|text| is_uuid(text, "5", "[89ab]"), "a UUID of version 5"),
        "bsonobjectid" => (|text| matches("^[[:xdigit:]]{24}$", text), "24 hexadecimal digits"),
        "hexcolor" => (|text| matches("^#?([[:xdigit:]]{3}){1,2}$", text), "a colour such as #ff8800"),
        "rgbcolor" => (|text| matches(r"^rgb\((\s*\d+\s*,){2}\s*\d+\s*\)$", text), "a colour such as rgb(255,136,0)"),
        "ssn" => (|text| matches(r"^\d{3}[- ]\d\d[- ]\d{4}$", text), "nine digits, as 000-00-0000"),
        "isbn" | "isbn10" | "isbn13" => (|text| matches(r"^[\s-]*([\dX][\s-]*){10,13}$", text), "an ISBN"),
        "creditcard" => (|text| matches(r"^\D*(\d\D*){13,19}$", text), "a card's number"),
        "k8sshortname" => (|text| Format::DnsLabel.accepts(text), "at most 63 lower-case letters, digits and -"),
        "k8slongname" => (|text| Format::Subdomain.accepts(text), "at most 253 lower-case letters, digits, - and ."),
        "password" => (|_| true, "text"),
        _ => return None,
    };
    Some(TextFormat { accepts, wanted })
}

fn matches(source: &str, text: &str) -> bool {
    (*pattern::compiled(source)).as_ref().is_ok_and(|regex| regex.is_match(text))
}

fn is_uuid(text: &str, version: &str, variant: &str) -> bool {
    let digit = "[0-9a-f]";
    matches(
        &format!("(?i)^{digit}{{8}}-?{digit}{{4}}-?{version}{digit}{{3}}-?{variant}{digit}{{3}}-?{digit}{{12}}$"),
        text,
    )
}

fn is_mac(text: &str) -> bool {
    let is_grouped = |mark: char, digits: usize| {
        text.split(mark).all(|group| group.len() == digits && group.bytes().all(|byte| byte.is_ascii_hexdigit()))
            && [12, 16, 40].contains(&(text.split(mark).count() * digits))
    };
    is_grouped(':', 2) || is_grouped('-', 2) || is_grouped('.', 4)
}

fn is_hostname(text: &str) -> bool {
    let is_label = |label: &str| label.len() <= 63 && matches(r"^[\pL\pS0-9][\pL\pS0-9-]*$", label);
    let is_top_level = |(_, last): (&str, &str)| matches(r"^\pL{2,}$", last);
    text.len() <= 255 && text.split('.').all(is_label) && text.rsplit_once('.').is_none_or(is_top_level)
}

fn is_cidr(text: &str) -> bool {
    text.split_once('/').is_some_and(|(address, length)| {
        let longest = if address.contains(':') { 128 } else { 32 };
        names::ip(address).is_some() && !length.starts_with('+') && length.parse::<u8>().is_ok_and(|it| it <= longest)
    })
}

pub fn bytes(text: &str) -> Option<Vec<u8>> {
    let config = GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true);
    GeneralPurpose::new(&base64::alphabet::STANDARD, config).decode(text).ok()
}

pub fn date(text: &str) -> Option<NaiveDate> {
    NaiveDate::parse_from_str(text, "%Y-%m-%d").ok().filter(|_| matches(r"^\d{4}-\d\d-\d\d$", text))
}

fn is_date_time(text: &str) -> bool {
    const TIME: &str = r"(?i)^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d)$";
    let mut parts = text.split(['T', 't']);
    parts.next().and_then(date).is_some() && parts.next().is_some_and(|time| matches(TIME, time))
}

const SECOND: f64 = 1e9;

/// A duration as Go writes it: `1h30m`, `-1.5s`, `0`.
pub fn go_nanoseconds(text: &str) -> Option<i64> {
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    if rest == "0" || rest.is_empty() {
        return rest.parse().ok();
    }
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut total = 0i64;
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|c| !is_numeric(c))?);
        let (unit, after) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
        let unit = match unit {
            "ns" => 1.0,
            "us" | "µs" | "μs" => 1e3,
            "ms" => 1e6,
            "s" => SECOND,
            "m" => 60.0 * SECOND,
            "h" => 3600.0 * SECOND,
            _ => return None,
        };
        let part = Some((number.parse::<f64>().ok()? * unit).round()).filter(|part| *part < i64::MAX as f64)?;
        total = total.checked_add(part as i64)?;
        rest = after;
    }
    Some(if text.starts_with('-') { -total } else { total })
}

/// The format also takes any text in which a whole number is followed by a unit's name, as `3 days`.
pub fn nanoseconds(text: &str) -> Option<i64> {
    const UNITS: [(&[&str], &str, f64); 8] = [
        (&["ns"], "nano", 1.0),
        (&["us", "µs"], "micro", 1e3),
        (&["ms"], "milli", 1e6),
        (&["s"], "sec", SECOND),
        (&["m"], "min", 60.0 * SECOND),
        (&["h", "hr"], "hour", 3600.0 * SECOND),
        (&["d"], "day", 86_400.0 * SECOND),
        (&["w", "wk"], "week", 604_800.0 * SECOND),
    ];
    go_nanoseconds(text).or_else(|| {
        let compiled = pattern::compiled(r"(\d+)\s*([A-Za-zµ]+)");
        let parts = (*compiled).as_ref().ok()?.captures_iter(text).filter_map(|found| {
            let (_, [number, word]) = found.extract();
            let word = word.to_lowercase();
            let unit =
                UNITS.iter().find(|(short, stem, _)| short.contains(&word.as_str()) || word.starts_with(stem))?;
            Some(number.parse::<f64>().ok()? * unit.2)
        });
        parts.reduce(|sum, part| sum + part).map(|total| total as i64)
    })
}

//! The types that a string may be asked to hold. Each takes at least what the operators' own parsers take.

use std::net::IpAddr;

use cr_preflight_kube::names::Format;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::text::is_templated;
use serde::Deserialize;

use crate::Pack;
use crate::languages::{Flaw, MOST_BYTES, cron, go_template, promql, re2, time_zone};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum ValueFormat {
    Integer,
    Number,
    /// As Go reads one: also 1, t and TRUE.
    Boolean,
    Quantity,
    /// Go's: up to hours.
    Duration,
    /// Also days, weeks and years.
    PrometheusDuration,
    /// With a scheme and a host.
    Url,
    HostPort,
    Ip,
    Cidr,
    /// Two addresses with a dash between them.
    IpRange,
    Semver,
    Cron,
    CronWithSeconds,
    /// Not MetricsQL or LogQL. Only the command checks its grammar and types.
    Promql,
    /// A regular expression of Go's.
    Re2,
    /// Its syntax only: any function or variable may be used.
    GoTemplate,
    /// An IANA name, as Go takes it.
    TimeZone,
}

impl ValueFormat {
    /// Whether the text holds a placeholder. Brackets that are the format's own syntax are none.
    pub fn is_unknown(self, text: &str) -> bool {
        match self {
            ValueFormat::Promql => promql::has_placeholder(text),
            ValueFormat::Re2 => re2::has_placeholder(text),
            ValueFormat::GoTemplate => go_template::has_placeholder(text),
            _ => is_templated(text),
        }
    }

    /// What judging the text costs, in the steps of `Effort`.
    pub(crate) fn steps(self, text: &str) -> usize {
        let length = if text.len() > MOST_BYTES { 0 } else { text.len() };
        match self {
            ValueFormat::Cron | ValueFormat::CronWithSeconds | ValueFormat::TimeZone => 100 + length,
            ValueFormat::Promql | ValueFormat::Re2 | ValueFormat::GoTemplate => 8 + length / 4,
            _ => 0,
        }
    }

    /// For the formats that are languages.
    fn flaw(self, text: &str) -> Option<Flaw> {
        match self {
            _ if text.len() > MOST_BYTES => None,
            ValueFormat::Cron => cron::check(text, 5).err(),
            ValueFormat::CronWithSeconds => cron::check(text, 6).err(),
            ValueFormat::Promql => promql::check(text).err(),
            ValueFormat::Re2 => re2::check(text).err(),
            ValueFormat::GoTemplate => go_template::check(text).err(),
            ValueFormat::TimeZone => time_zone::check(text).err(),
            _ => None,
        }
    }

    pub fn accepts(self, text: &str) -> bool {
        match self {
            ValueFormat::Integer => text.parse::<i128>().is_ok(),
            ValueFormat::Number => text.parse::<f64>().is_ok(),
            ValueFormat::Boolean => matches!(
                text,
                "1" | "t" | "T" | "true" | "True" | "TRUE" | "0" | "f" | "F" | "false" | "False" | "FALSE"
            ),
            ValueFormat::Quantity => Quantity::parse(text).is_some(),
            ValueFormat::Duration => is_duration(text, &["ns", "us", "µs", "μs", "ms", "s", "m", "h"]),
            ValueFormat::PrometheusDuration => is_duration(text, &["ms", "s", "m", "h", "d", "w", "y"]),
            ValueFormat::Url => is_url(text),
            ValueFormat::HostPort => text
                .rsplit_once(':')
                .is_some_and(|(_, port)| port.split('/').next().is_some_and(|port| port.parse::<u16>().is_ok())),
            ValueFormat::Ip => text.parse::<IpAddr>().is_ok(),
            ValueFormat::Cidr => Format::Cidr.accepts(text),
            ValueFormat::IpRange => text
                .split_once('-')
                .is_some_and(|(first, last)| [first, last].iter().all(|end| ValueFormat::Ip.accepts(end.trim()))),
            ValueFormat::Semver => has_three_numbers(text),
            ValueFormat::Cron
            | ValueFormat::CronWithSeconds
            | ValueFormat::Promql
            | ValueFormat::Re2
            | ValueFormat::GoTemplate
            | ValueFormat::TimeZone => self.flaw(text).is_none(),
        }
    }

    /// What is wrong with a text that it does not accept, after that text, and what to do.
    pub fn complaint(self, text: &str) -> (String, &'static str) {
        let flawed = |verdict: &str| {
            self.flaw(text).map(|flaw| (format!("{verdict}{}", flaw.described(text)), flaw.fix)).unwrap_or_default()
        };
        let (problem, fix) = match self {
            ValueFormat::Cron | ValueFormat::CronWithSeconds => return flawed(""),
            ValueFormat::Promql => return flawed("is not PromQL: "),
            ValueFormat::Re2 => return flawed("is not a regular expression of Go's: "),
            ValueFormat::GoTemplate => return flawed("is not a Go template: "),
            ValueFormat::TimeZone => return flawed("is not a time zone: "),
            ValueFormat::Integer => ("is not a whole number", "write digits only, with no unit"),
            ValueFormat::Number => ("is not a number", "write one such as 5 or 0.5, with no unit"),
            ValueFormat::Boolean => ("is not a boolean", "write true or false"),
            ValueFormat::Quantity => ("is not a quantity", "write a number with an optional unit, such as 512Mi"),
            ValueFormat::Duration => ("is not a duration", "write one such as 90s or 1h30m; the largest unit is h"),
            ValueFormat::PrometheusDuration => ("is not a duration", "write one such as 90s, 1h30m or 7d"),
            ValueFormat::Url => ("is not a URL", "write SCHEME://HOST, then any port and path"),
            ValueFormat::HostPort => ("has no port", "write HOST:PORT"),
            ValueFormat::Ip => ("is not an IP address", Format::Ip.described().1),
            ValueFormat::Cidr => ("is not an address range", Format::Cidr.described().1),
            ValueFormat::IpRange => ("is not a range of addresses", "write one such as 192.0.2.10-192.0.2.20"),
            ValueFormat::Semver => ("is not a version with three numbers", "write one such as 1.2.0"),
        };
        (problem.to_owned(), fix)
    }
}

/// The length of a duration in any of the units.
pub fn duration(text: &str) -> Option<std::time::Duration> {
    humantime::parse_duration(text).ok()
}

/// humantime also takes words, spaces and other units, and no sign, bare point or fraction of a nanosecond.
fn is_duration(text: &str, units: &[&str]) -> bool {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let has_known_units =
        unsigned.split(|c: char| c.is_ascii_digit() || c == '.').all(|unit| unit.is_empty() || units.contains(&unit));
    has_known_units && duration(&unsigned.replace('.', "").replace(['µ', 'μ'], "u")).is_some()
}

/// Programs differ on what a path or a query may hold, so only the part before them is judged.
fn is_url(text: &str) -> bool {
    let Some(start) = text.find("://").map(|scheme| scheme + 3) else { return false };
    let end = text[start..].find(['/', '?', '#']).map_or(text.len(), |length| start + length);
    // A password may hold anything.
    let host = text[start..end].rsplit('@').next().unwrap_or_default();
    !host.is_empty() && fluent_uri::Iri::parse(&*format!("{}{}", &text[..start], host.replace("%25", ""))).is_ok()
}

fn has_three_numbers(version: &str) -> bool {
    let numbers = version.trim_start_matches('v').split(['-', '+']).next().unwrap_or_default().split('.');
    numbers.map(str::parse::<u64>).try_fold(0, |count, number| number.map(|_| count + 1)) == Ok(3)
}

#[cfg(test)]
mod tests {
    use super::ValueFormat::{self, *};

    #[test]
    fn each_format_tells_good_from_bad() {
        let table: [(ValueFormat, &[&str], &[&str]); 14] = [
            (Integer, &["60", "-1", "+7"], &["sixty", "60%", "1.5", " 1"]),
            (Number, &["0.5", "1e3", "5"], &["5k", "1,5"]),
            (Boolean, &["true", "0", "F"], &["yes", "tRUE"]),
            (Quantity, &["1Gi", "500m"], &["1GB"]),
            (Duration, &["1h30m", "1.5h", ".5s", "0", "-5m", "300µs", "0.1ns"], &["1d", "30", "1 h", "5min", "h", ""]),
            (PrometheusDuration, &["7d", "1y", "1h30m", "0"], &["1M", "30", "1day"]),
            (
                Url,
                &["http://a_b:9090/x y?q={1}", "https://u:p^@[::1]:1", "s3://bucket"],
                &["prometheus:9090", "http://", "http://a b/", "http://a:port", " http://a"],
            ),
            (HostPort, &["a:1", "[::]:80"], &["a", "a:b"]),
            (Ip, &["192.0.2.1", "::1"], &["192.0.2"]),
            (
                IpRange,
                &["192.0.2.1-192.0.2.9", "::1 - ::9"],
                &["192.0.2.1-9", "192.0.2.1", "192.0.2.0/24-192.0.3.0/24"],
            ),
            (Cidr, &["192.0.2.0/24"], &["192.0.2.0", "192.0.2.0/33"]),
            (Semver, &["8.15.0", "v7.0.14-ubi8"], &["8.15", "latest", "1.2.3.4"]),
            (
                Cron,
                &[
                    "CRON_TZ=UTC 0 8 * * MON-FRI",
                    "*/90 ? * jan 0",
                    "5/10 1,2, 31 2 *",
                    "@every 1h",
                    "0 0 * * SUN-SAT",
                    "00 08 * * *",
                ],
                &["99 99 * * *", "0 24 * * *", "0 0 0 * *", "*/0 * * * *", "* * * *", "a b c d e"],
            ),
            (CronWithSeconds, &["0 0 0 * * *", "@daily"], &["0 0 * * *", "60 0 0 * * *"]),
        ];
        for (format, good, bad) in table {
            good.iter().for_each(|text| assert!(format.accepts(text), "{text}"));
            bad.iter().for_each(|text| assert!(!format.accepts(text), "{text}"));
        }
    }
}

//! The types that a string may be asked to hold. Each takes at least what the operators' own parsers take.

use std::net::IpAddr;

use cr_preflight_kube::names::Format;
use cr_preflight_tree::quantity::Quantity;
use croner::parser::{CronParser, Seconds};
use serde::Deserialize;

use crate::Pack;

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
    Semver,
    Cron,
    CronWithSeconds,
}

impl ValueFormat {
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
            ValueFormat::Semver => has_three_numbers(text),
            ValueFormat::Cron => cron_fields(text).is_none_or(|fields| fields.len() == 5 && is_schedule(&fields)),
            ValueFormat::CronWithSeconds => {
                cron_fields(text).is_none_or(|fields| fields.len() == 6 && is_schedule(&fields))
            }
        }
    }

    /// What is wrong with a text that it does not accept, after that text, and what to do.
    pub fn complaint(self, text: &str) -> (String, &'static str) {
        let count = cron_fields(text).map_or(0, |fields| fields.len());
        let (problem, fix) = match self {
            ValueFormat::Cron if count != 5 => {
                return (format!("has {count} fields, not 5"), "write minute, hour, day, month and weekday");
            }
            ValueFormat::CronWithSeconds if count != 6 => {
                return (format!("has {count} fields, not 6"), "put the seconds first");
            }
            ValueFormat::Cron | ValueFormat::CronWithSeconds => (
                "is not a schedule",
                "use minutes up to 59, hours up to 23, days 1 to 31, months 1 to 12 and weekdays 0 to 6",
            ),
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

/// `None` for a name such as `@daily` or `@every 1h`.
fn cron_fields(text: &str) -> Option<Vec<&str>> {
    let fields: Vec<&str> =
        text.split_whitespace().filter(|word| !word.starts_with("TZ=") && !word.starts_with("CRON_TZ=")).collect();
    fields.first().is_some_and(|first| !first.starts_with('@')).then_some(fields)
}

/// Go's parser takes `?` in any field, a step of any size, and an empty item in a list.
fn is_schedule(fields: &[&str]) -> bool {
    let item = |item: &str| match item.split_once('/') {
        Some((range, step)) if step.parse::<u32>().is_ok_and(|step| step > 0) => range.replace('?', "*"),
        _ => item.replace('?', "*"),
    };
    let field = |field: &&str| field.split(',').filter(|one| !one.is_empty()).map(item).collect::<Vec<_>>().join(",");
    let schedule = fields.iter().map(field).collect::<Vec<_>>().join(" ");
    CronParser::builder().seconds(Seconds::Optional).sloppy_ranges(true).build().parse(&schedule).is_ok()
}

#[cfg(test)]
mod tests {
    use super::ValueFormat::{self, *};

    #[test]
    fn each_format_tells_good_from_bad() {
        let table: [(ValueFormat, &[&str], &[&str]); 13] = [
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

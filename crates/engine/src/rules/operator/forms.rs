//! Constraints on values that have a syntax of their own: schedules, addresses, versions and durations.

use cr_preflight_profile::{Rule, Template, ValueFormat, View};
use cr_preflight_tree::text::Shortened;

use super::applied::{Applied, Value};
use crate::rules::At;

pub fn format(applied: &Applied, format: ValueFormat) {
    applied.each_value(&mut |field, text| {
        let (fault, shown) = (Rule::OperatorRefusesValue.at(field), Value(field, text));
        let words = || text.split_whitespace().filter(|word| !word.starts_with("TZ=") && !word.starts_with("CRON_TZ="));
        let fields = words().next().filter(|first| !first.starts_with('@')).map(|_| words().count());
        match (format, fields) {
            (ValueFormat::Cron, Some(count)) if count != 5 => {
                say!(applied, fault, "{shown} has {count} fields, not 5", "write minute, hour, day, month and weekday")
            }
            (ValueFormat::CronWithSeconds, Some(count)) if count != 6 => {
                say!(applied, fault, "{shown} has {count} fields, not 6", "put the seconds first")
            }
            (ValueFormat::HostPort, _) if !has_port(text) => {
                say!(applied, fault, "{shown} has no port", "write HOST:PORT")
            }
            (ValueFormat::Semver, _) if !has_three_numbers(text) => {
                say!(applied, fault, "{shown} is not a version with three numbers", "write one such as 1.2.0")
            }
            _ => {}
        }
    });
}

pub fn has_port(address: &str) -> bool {
    address
        .rsplit_once(':')
        .is_some_and(|(_, port)| port.split('/').next().is_some_and(|port| port.parse::<u16>().is_ok()))
}

fn has_three_numbers(version: &str) -> bool {
    let numbers = version.trim_start_matches('v').split(['-', '+']).next().unwrap_or_default().split('.');
    numbers.map(str::parse::<u64>).try_fold(0, |count, number| number.map(|_| count + 1)) == Ok(3)
}

/// Whole numbers with Go's and Prometheus' units, such as `1m30s`.
fn milliseconds(mut duration: &str) -> Option<u64> {
    const UNITS: [(&str, u64); 6] =
        [("ms", 1), ("s", 1000), ("m", 60_000), ("h", 3_600_000), ("d", 86_400_000), ("w", 604_800_000)];
    let mut total = 0u64;
    while !duration.is_empty() {
        let (digits, rest) = duration.split_at(duration.find(|c: char| !c.is_ascii_digit())?);
        let (unit, after) = UNITS.iter().find_map(|(name, unit)| Some((*unit, rest.strip_prefix(name)?)))?;
        total = total.checked_add(digits.parse::<u64>().ok()?.checked_mul(unit)?)?;
        duration = after;
    }
    Some(total)
}

pub fn no_longer_than<'a>(applied: &Applied<'_, 'a>, bound: View<'a, Template>) {
    applied.each_value(&mut |field, text| {
        for bound in applied.scope.expand(bound) {
            // Zero leaves the choice to the operator.
            let lengths = milliseconds(text).zip(milliseconds(&bound).filter(|most| *most > 0));
            if let Some(excess @ 1..) = lengths.and_then(|(own, most)| own.checked_sub(most)) {
                let (fault, shown, bound) =
                    (Rule::OperatorRefusesValue.at(field).by(excess.into()), Value(field, text), Shortened(&bound, 48));
                say!(applied, fault, "{shown} is longer than {bound}", "use {bound} or less");
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_add_up_their_parts() {
        assert_eq!(milliseconds("1m30s"), Some(90_000));
        assert_eq!(milliseconds("500ms"), Some(500));
        for unknown in ["30", "1.5s", "s", "1y", "99999999999999999999s"] {
            assert_eq!(milliseconds(unknown), None, "{unknown}");
        }
    }

    #[test]
    fn a_version_needs_three_numbers() {
        assert!(has_three_numbers("8.15.0") && has_three_numbers("v7.0.14-ubi8"));
        assert!(!has_three_numbers("8.15") && !has_three_numbers("latest") && !has_three_numbers("1.2.3.4"));
    }
}

//! Schedules, as Go's robfig/cron reads them.

use croner::parser::{CronParser, Seconds};

use super::{Flaw, time_zone};
use crate::ValueFormat;

const NAMES: [&str; 7] = ["@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly"];

/// `wanted` is the number of fields. A flaw's problem is a whole predicate, such as "has 4 fields, not 5".
pub fn check(text: &str, wanted: usize) -> Result<(), Flaw> {
    let mut fields = Vec::new();
    for word in text.split_whitespace() {
        match word.strip_prefix("TZ=").or_else(|| word.strip_prefix("CRON_TZ=")) {
            Some(zone) => time_zone::check(zone)
                .map_err(|flaw| Flaw::new(format!("has an unknown time zone: {}", flaw.problem), flaw.fix))?,
            None => fields.push(word),
        }
    }
    match fields[..] {
        [] => Ok(()),
        [name] if NAMES.contains(&name) => Ok(()),
        ["@every", length] if ValueFormat::Duration.accepts(length) => Ok(()),
        ["@every", ..] => {
            Err(Flaw::new("has no duration after @every", "write one such as 90s or 1h30m; the largest unit is h"))
        }
        [name, ..] if name.starts_with('@') => Err(Flaw::new(
            "is not a schedule's name",
            "write @hourly, @daily, @weekly, @monthly or @yearly alone, or @every and a duration",
        )),
        _ if fields.len() != wanted => Err(Flaw::new(
            format!("has {} fields, not {wanted}", fields.len()),
            if wanted == 5 { "write minute, hour, day, month and weekday" } else { "put the seconds first" },
        )),
        _ if is_schedule(&fields) => Ok(()),
        _ => Err(Flaw::new(
            "is not a schedule",
            "use minutes up to 59, hours up to 23, days 1 to 31, months 1 to 12 and weekdays 0 to 6",
        )),
    }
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

//! PodDisruptionBudget specs.

use cr_preflight_tree::Field;
use cr_preflight_tree::shown::Shown;

use super::judge::Judge;

pub fn count_or_percentage<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    if let Some(count) = field.integer() {
        return judge.range(field, count, 0, i32::MAX.into());
    }
    if field.str().is_none() {
        return judge.wrong_type(field, "a whole number or a percentage");
    }
    let Some(text) = judge.word_or(field, "") else { return };
    let is_digits = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let shown = Shown(field);
    match text.strip_suffix('%').filter(|digits| is_digits(digits)) {
        Some(digits) if digits.parse::<u64>().is_ok_and(|percent| percent <= 100) => {}
        Some(_) => say!(judge, judge.at(field), "{shown} is above 100%", "use 100% or less"),
        // A CRD that has this field as a string may well convert it.
        None if is_digits(text) => say!(
            judge,
            judge.at(field).doubtful_if(!judge.is_complete()),
            "{shown} is a string but no percentage",
            "remove the quotes, or add %"
        ),
        None => say!(
            judge,
            judge.at(field),
            "{shown} is neither a whole number nor a percentage",
            "write one such as 1 or 25%"
        ),
    }
}

pub fn budget<'a>(judge: Judge<'_, 'a>, budget: Field<'a>) {
    let counts = |key| budget.get(key).is_set() && (judge.is_complete() || budget.get(key).integer() != Some(0));
    if counts("minAvailable") && counts("maxUnavailable") {
        // An operator that wraps the two in a type of its own often picks one.
        let fault = judge.at(budget).doubtful_if(!judge.is_complete() && !budget.get("selector").exists());
        say!(judge, fault, "the budget has both minAvailable and maxUnavailable", "keep one");
    }
}

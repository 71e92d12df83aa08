//! Names that the operator makes from a field.

use cr_preflight_kube::names::Format;
use cr_preflight_profile::{DerivedName, NameFormat, Rule, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Shortened, is_templated};

use super::applied::{Applied, Value, is_confidential};
use crate::rules::At;

pub fn derived<'a>(applied: &Applied<'_, 'a>, rule: View<'a, DerivedName>) {
    applied.each_value(&mut |field, text| match rule.template() {
        None => judge(applied, rule, field, text, text),
        Some(template) => {
            let names = applied.scope.expand_near(template, field);
            // Of several names the longest says most; any may have a wrong character.
            let is_sound = |name: &str| rule.format().is_none_or(|format| format_of(format).has_characters_of(name));
            let worst = names.iter().filter(|name| !is_templated(name)).max_by_key(|name| {
                (!Format::DnsLabel.has_characters_of(name) && !is_sound(name), !is_sound(name), name.len())
            });
            worst.into_iter().for_each(|name| judge(applied, rule, field, text, name));
        }
    });
}

fn format_of(format: NameFormat) -> Format {
    match format {
        NameFormat::DnsLabel => Format::DnsLabel,
        NameFormat::ServiceName | NameFormat::Dns1035Label => Format::ServiceName,
        NameFormat::Subdomain => Format::Subdomain,
        NameFormat::LabelValue => Format::LabelValue,
    }
}

fn judge<'a>(applied: &Applied<'_, 'a>, rule: View<DerivedName>, field: Field<'a>, text: &str, name: &str) {
    let format = rule.format().map(format_of);
    let room = rule.max_length().map(|most| most as usize).or(format.map(Format::longest)).unwrap_or(usize::MAX);
    let length = name.len();
    if length > room {
        let (excess, own_length) = (length - room, text.len());
        let fault = Rule::NameTooLong.at(field).by(excess as i128);
        let fault = fault.doubtful_if(rule.may_fit_up_to().is_some_and(|most| length <= most as usize));
        match own_length.checked_sub(excess).filter(|most| *most > 0 && name.contains(text)) {
            Some(most) => say!(
                applied,
                fault,
                "has {own_length} characters, and there is room for {most}",
                "shorten it to {most} or fewer"
            ),
            None => say!(
                applied,
                fault,
                "makes a name of {length} characters, and there is room for {room}",
                "shorten its parts by {excess} in all"
            ),
        }
    }
    if let Some(format) = format.filter(|format| !format.has_characters_of(name)) {
        let (mut fault, (noun, advice)) = (Rule::InvalidName.at(field), format.described());
        if rule.format() == Some(NameFormat::ServiceName) && Format::DnsLabel.has_characters_of(name) {
            // Only its first character is wrong.
            fault = fault.before(36).gated_from(34);
        }
        // The length has a finding of its own, and may be the profile's.
        let advice = advice.replace("at most 63 ", "");
        let (shown, made) = (Value(field, text), Shortened(name, 64));
        match name == text || is_confidential(field) {
            true => say!(applied, fault, "{shown} is not {noun}", "{advice}"),
            false => say!(applied, fault, "makes the name {made}, which is not {noun}", "{advice}"),
        }
    }
}

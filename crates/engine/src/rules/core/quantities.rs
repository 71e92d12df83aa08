//! Single amounts: their syntax, their sign, and units that are legal but absurd.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::{Quantity, split_unit};
use cr_preflight_tree::shown::{Plain, Shown};
use cr_preflight_tree::text::Shortened;

use super::judge::Judge;
use crate::rules::{At, Mend};
use crate::settings::Resource;

const MEBIBYTE: Quantity = Quantity::whole(1 << 20);

/// No container runtime starts a process in less. Up to `TIGHT_MEMORY` some can.
const UNSTARTABLE_MEMORY: Quantity = Quantity::whole(512 << 10);
const TIGHT_MEMORY: Quantity = Quantity::whole(4 << 20);
const VAST_MEMORY: Quantity = Quantity::whole(64 << 40);

/// The amount, if it is a quantity; reports it if not.
pub fn parsed<'a>(judge: Judge<'_, 'a>, field: Field<'a>) -> Option<Quantity> {
    let quantity = field.quantity();
    let is_passed_over =
        || !field.exists() || (field.str().is_some() && judge.word(field).is_none() && !judge.is_complete());
    if quantity.is_none() && !is_passed_over() {
        let (fault, shown) =
            (Rule::InvalidQuantity.at(field).doubtful_if(judge.may_be_own_notation(field)), Shown(field));
        match respelt(field) {
            Some(right) => say!(
                judge,
                fault.mended_by(Mend::SetText(judge.keep(&right))),
                "{shown} is not a quantity",
                "write {right}"
            ),
            None if field.key() == "cpu" => {
                say!(judge, fault, "{shown} is not a quantity", "write a number of cores, such as 2 or 500m")
            }
            None => say!(
                judge,
                fault,
                "{shown} is not a quantity",
                "write a number with an optional unit, such as 512Mi or 10Gi"
            ),
        }
    }
    quantity
}

/// The amount, if it is a quantity and not negative; reports it if not.
pub fn amount<'a>(judge: Judge<'_, 'a>, field: Field<'a>) -> Option<Quantity> {
    let quantity = parsed(judge, field)?;
    if quantity.is_negative() {
        let shown = Plain(field);
        say!(judge, Rule::NegativeQuantity.at(field), "{shown} is negative", "use an amount of 0 or more");
        return None;
    }
    Some(quantity)
}

/// What `10GB`, `2 gi` or `500 millicores` was meant to be.
fn respelt(field: Field) -> Option<String> {
    let (number, unit) = split_unit(field.str().filter(|text| text.len() < 32)?.trim());
    let unit = unit.trim().to_ascii_lowercase();
    let right = match (field.key(), unit.trim_end_matches('s')) {
        (_, "") if unit.is_empty() => "",
        ("cpu", "core" | "cpu" | "vcpu" | "c") => "",
        ("cpu", "m" | "mi" | "mc" | "mcore" | "millicore") => "m",
        ("cpu", _) => return None,
        (_, unit) => {
            let letter = unit.trim_end_matches('b').trim_end_matches('i');
            ["Ki", "Mi", "Gi", "Ti", "Pi"].into_iter().find(|right| right[..1].eq_ignore_ascii_case(letter))?
        }
    };
    Some(format!("{number}{right}")).filter(|text| !number.is_empty() && Quantity::parse(text).is_some())
}

pub fn storage_size<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    match amount(judge, field) {
        Some(size) if size.is_zero() => {
            let fault = Rule::InvalidStorageSize.at(field).doubtful_if(judge.is_by_shape() && judge.site().is_bare());
            say!(judge, fault, "a claim's size must be above zero", "write a size such as 10Gi");
        }
        // Drivers that mount secrets into an ephemeral volume ask for a size of 1, since none is not allowed.
        Some(size) if size == Quantity::whole(1) && field.lineage().any(|holder| holder.key() == "ephemeral") => {}
        Some(size) if size < MEBIBYTE => too_few_bytes(judge, field, false, "Gi"),
        _ => {}
    }
}

/// Whether anyone could mean this as a request, or as a limit.
pub fn is_plausible(resource: Resource, text: &str, quantity: &Quantity, is_limit: bool) -> bool {
    match resource {
        _ if quantity.is_zero() => true,
        Resource::Cpu if *quantity < Quantity::whole(200) => true,
        // Large machines have 224 or 384 cores; a round number is more likely a lost unit.
        Resource::Cpu => *quantity < Quantity::whole(1000) && quantity.thousandths() % 50_000 != 0,
        Resource::Memory if *quantity >= VAST_MEMORY || (is_limit && *quantity < TIGHT_MEMORY) => false,
        _ => *quantity >= MEBIBYTE || text.ends_with(['i', 'k']),
    }
}

/// Judges the unit of a request or a limit.
pub fn plausible<'a>(judge: Judge<'_, 'a>, field: Field<'a>, quantity: &Quantity, is_limit: bool) {
    let Some(resource) =
        Resource::named(field.key()).filter(|resource| !is_plausible(*resource, field.text(), quantity, is_limit))
    else {
        return;
    };
    if resource == Resource::Cpu {
        too_many_cores(judge, field, quantity);
    } else if *quantity >= VAST_MEMORY {
        let shown = Plain(field);
        say!(
            judge,
            Rule::ImplausibleQuantity.at(field),
            "{shown} is more memory than any machine has",
            "check the unit"
        );
    } else {
        let is_fatal =
            resource == Resource::Memory && is_limit && *quantity < UNSTARTABLE_MEMORY && !judge.is_by_shape();
        too_few_bytes(judge, field, is_fatal, "Mi");
    }
}

#[cold]
fn too_many_cores<'a>(judge: Judge<'_, 'a>, field: Field<'a>, quantity: &Quantity) {
    let text = field.scalar().unwrap_or_default();
    let (number, unit) = split_unit(text.trim());
    let (fault, shown, number) = (Rule::ImplausibleQuantity.at(field), Plain(field), Shortened(number, 24));
    let cores = quantity.thousandths() / 1000;
    let fault = if unit == "m" { fault } else { fault.suggesting(Mend::SetText(judge.keep(&format!("{number}m")))) };
    match unit {
        "" => say!(judge, fault, "{shown} means {shown} whole cores", "write {number}m for thousandths of a core"),
        "m" => say!(judge, fault, "{shown} means {cores} whole cores", "check the number of zeros"),
        _ => say!(
            judge,
            fault,
            "{shown} is a size, and as CPU means {cores} cores",
            "write {number}m for thousandths of a core, or {number} for whole ones"
        ),
    }
}

#[cold]
fn too_few_bytes<'a>(judge: Judge<'_, 'a>, field: Field<'a>, is_fatal: bool, usual_unit: &str) {
    let text = field.scalar().unwrap_or_default();
    let (digits, unit) = split_unit(text.trim());
    let (fault, shown, number) =
        (Rule::ImplausibleQuantity.at(field).proven_if(is_fatal), Plain(field), Shortened(digits, 24));
    let is_small_number = Quantity::parse(digits).is_some_and(|number| number < Quantity::whole(32));
    let likely = if is_small_number { "Gi" } else { usual_unit };
    let meant = format!("{number}{}", if unit == "m" { "Mi" } else { likely });
    let fault = fault.suggesting(Mend::SetText(judge.keep(&meant)));
    match unit {
        "m" => say!(judge, fault, "{shown} means {number} thousandths of a byte", "write {number}Mi for mebibytes"),
        "" => say!(
            judge,
            fault,
            "{shown} has no unit, so it means {shown} bytes",
            "write {number}{likely} if that is what you meant"
        ),
        _ => {
            say!(judge, fault, "{shown} is too little to be of use", "write {number}{likely} if that is what you meant")
        }
    }
}

pub fn any_amount<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    drop(amount(judge, field));
}

//! What a YAML scalar means to kubectl, whose parser follows YAML 1.1.

use base64::Engine as _;
use granit_parser::{ScalarStyle, Tag};
use serde_json::Value;

/// The program that is the first to read a file.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Dialect {
    #[default]
    Kubectl,
    /// `yes` and `on` are text, so is every annotation, and `<<` replaces no key.
    Kustomize,
}

/// The scalar as JSON, or why kubectl would refuse it.
pub fn resolve(text: &str, style: ScalarStyle, tag: Option<&Tag>, dialect: Dialect) -> Result<Value, String> {
    let Some(tag) = tag else {
        let is_a_word = || ["y", "yes", "on", "n", "no", "off"].iter().any(|word| text.eq_ignore_ascii_case(word));
        let is_text = !matches!(style, ScalarStyle::Plain { .. }) || (dialect == Dialect::Kustomize && is_a_word());
        return if is_text { Ok(text.into()) } else { plain(text) };
    };
    let name = tag.suffix_in_namespace("tag:yaml.org,2002:").unwrap_or_default();
    let value = match &*name {
        "null" => Some(plain(text)?).filter(Value::is_null),
        "bool" => Some(plain(text)?).filter(Value::is_boolean),
        "int" => Some(plain(text)?).filter(Value::is_i64),
        "float" => Some(plain(text)?).filter(Value::is_number),
        "binary" => binary(text),
        _ => Some(text.into()),
    };
    value.ok_or_else(|| format!("this is not a !!{name}; correct the value or remove the tag"))
}

fn plain(text: &str) -> Result<Value, String> {
    Ok(match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => true.into(),
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => false.into(),
        _ if matches!(unsigned(text), ".inf" | ".Inf" | ".INF") || matches!(text, ".nan" | ".NaN" | ".NAN") => {
            return Err(format!("{text} is a number that JSON can't hold; quote it"));
        }
        _ => number(text).unwrap_or_else(|| text.into()),
    })
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn number(text: &str) -> Option<Value> {
    if !text.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first)) {
        return None;
    }
    let text = text.replace('_', "").to_ascii_lowercase();
    let magnitude = unsigned(&text);
    let (radix, digits) = [("0x", 16), ("0o", 8), ("0b", 2), ("0", 8)]
        .into_iter()
        .find_map(|(prefix, radix)| Some((radix, magnitude.strip_prefix(prefix)?)))
        .unwrap_or((10, magnitude));
    let sign = if text.starts_with('-') { -1 } else { 1 };
    match u64::from_str_radix(digits, radix) {
        Ok(whole) if !digits.starts_with('+') => {
            let whole = sign * i128::from(whole);
            Some(i64::try_from(whole).map_or_else(|_| float(whole as f64), Value::from))
        }
        // 0648 is no octal, so it is read as a decimal.
        _ => text.parse().ok().filter(|number: &f64| number.is_finite()).map(float),
    }
}

/// Go writes 1.0 as 1, so the API server gets an integer.
pub fn float(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < i64::MAX as f64 { (number as i64).into() } else { number.into() }
}

fn binary(text: &str) -> Option<Value> {
    let bytes = base64::engine::general_purpose::STANDARD.decode(text.replace(['\n', '\r'], "")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into())
}

/// The JSON key that a scalar becomes. Null becomes none.
pub fn key(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) if number.is_f64() => number.as_f64().map(|wide| (wide as f32).to_string()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

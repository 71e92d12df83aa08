//! Values that something replaces before the object is applied.

use serde_json::Value;

/// Flux's and envsubst's `${NAME}`, kustomize's `$(NAME)`, what SOPS encrypted, and argocd-vault-plugin's `<path:...>`.
pub fn has_variable(text: &str) -> bool {
    let closes = |open: &str, close: char| text.split_once(open).is_some_and(|(_, rest)| rest.contains(close));
    closes("${", '}') || closes("$(", ')') || closes("ENC[", ']') || closes("<path:", '>')
}

/// What only a script or a template engine would replace: `{{ name }}` or `$NAME`.
pub fn has_template(text: &str) -> bool {
    ["{{", "{%", "<%"].iter().any(|mark| text.contains(mark))
        || text.split('$').skip(1).any(|rest| rest.starts_with(|first: char| first.is_ascii_uppercase()))
}

/// Text that asks to be replaced: `SET_BY_OVERLAY`, `__SIZE__` or `<your-name>`.
pub fn is_placeholder(text: &str) -> bool {
    const WORDS: [&str; 9] =
        ["REPLACE", "CHANGEME", "PLACEHOLDER", "OVERLAY", "OVERRIDE", "PATCH", "KUSTOMIZE", "TODO", "FIXME"];
    let is_shouted = !text.contains(|c: char| c.is_ascii_lowercase());
    let letters = text.replace(['_', '-'], "");
    (is_shouted && WORDS.iter().any(|word| letters.contains(word)))
        || text.matches("__").count() >= 2
        || text.split_once('<').is_some_and(|(_, rest)| rest.contains('>'))
}

/// Whether any key or text in the value is such.
pub fn holds(value: &Value, is_such: &dyn Fn(&str) -> bool) -> bool {
    match value {
        Value::String(text) => is_such(text),
        Value::Array(items) => items.iter().any(|item| holds(item, is_such)),
        Value::Object(fields) => fields.iter().any(|(key, value)| is_such(key) || holds(value, is_such)),
        _ => false,
    }
}

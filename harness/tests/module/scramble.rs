//! Seeded changes to JSON. `SEED=7 make test` tries other ones.

use fastrand::Rng;
use serde_json::{Map, Value, json};

pub fn rng() -> Rng {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    Rng::with_seed(seed)
}

/// Text that some parser of the policy half understands, or that is awkward to quote.
const WORDS: &str = "0 -1 1 100m 512m 64Mi 8Gi 1.5 .5. 1K 1e2147483647 1e-2147483648 4294967296 \
    9223372036854775808Ei 50% -% {{x}} $(X) * / a/ /b a..b .. - -- = -feature-gates -feature-gates= \
    =true,, -Xmx 2g v v1. v4294967296.0.0 1.2.3-+ x:v2.1.0 x@sha256: :: true Exists In Gt NoExecute \
    é éMi 1é 日本語 İ 🦀";

const KEYS: &str = "name image resources requests limits cpu memory storage hugepages-2Mi \
    example.com/gpu containers initContainers env value volumes volumeMounts mountPath ports \
    tolerations key operator effect values affinity nodeSelector labelSelector matchLabels \
    matchExpressions template spec metadata labels annotations size replicas args command";

fn pick<'a>(rng: &mut Rng, words: &'a str) -> &'a str {
    let words: Vec<_> = words.split(' ').collect();
    words[rng.usize(..words.len())]
}

pub fn any_json(rng: &mut Rng) -> Value {
    json_of_depth(rng, 3)
}

fn json_of_depth(rng: &mut Rng, depth: usize) -> Value {
    match rng.u8(..if depth == 0 { 8 } else { 12 }) {
        0 => Value::Null,
        1 => rng.bool().into(),
        2 => {
            let numbers = json!([0, -1, 3, 0.5, 1e308, -5e-324, 1u64 << 32, u64::MAX, i64::MIN]);
            numbers[rng.usize(..9)].clone()
        }
        3 => ["", " ", "a\nb\r\u{1b}[2J\0", "\"\\\u{85}"][rng.usize(..4)].into(),
        4 => pick(rng, WORDS).repeat(rng.usize(2..400)).into(),
        5..8 => pick(rng, WORDS).into(),
        8 | 9 => (0..rng.usize(..4)).map(|_| json_of_depth(rng, depth - 1)).collect(),
        _ => {
            let fields = (0..rng.usize(..4)).map(|_| (any_key(rng), json_of_depth(rng, depth - 1)));
            fields.collect::<Map<_, _>>().into()
        }
    }
}

fn any_key(rng: &mut Rng) -> String {
    match json_of_depth(rng, 0) {
        Value::String(text) if rng.bool() => text,
        _ => pick(rng, KEYS).into(),
    }
}

/// The JSON pointer of every value in `value`, itself included.
pub fn positions(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        Value::Object(fields) => {
            let escape = |key: &String| key.replace('~', "~0").replace('/', "~1");
            fields.keys().map(escape).zip(fields.values()).collect()
        }
        _ => Vec::new(),
    };
    let below = children
        .into_iter()
        .flat_map(|(step, child)| positions(child).into_iter().map(move |rest| format!("/{step}{rest}")));
    [String::new()].into_iter().chain(below).collect()
}

/// `value` with any JSON put at `position`, or something added to or taken from what is there.
pub fn changed_at(value: &Value, position: &str, rng: &mut Rng) -> Value {
    let mut value = value.clone();
    match (value.pointer_mut(position).unwrap(), rng.u8(..4)) {
        (Value::Object(fields), 0) => drop(fields.insert(any_key(rng), any_json(rng))),
        (Value::Object(fields), 1) => fields.retain(|_, _| rng.bool()),
        (Value::Array(items), 0) => items.extend_from_within(..),
        (Value::String(text), 0) => text.push_str(pick(rng, WORDS)),
        (Value::String(text), 1) => *text = pick(rng, WORDS).into(),
        (place, _) => *place = any_json(rng),
    }
    value
}

pub fn changed_anywhere(value: &Value, rng: &mut Rng) -> Value {
    let position = rng.choice(positions(value)).unwrap();
    changed_at(value, &position, rng)
}

/// JSON text with each map's keys in a random order.
pub fn shuffled(value: &Value, rng: &mut Rng) -> String {
    match value {
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| shuffled(item, rng)).collect();
            format!("[{}]", items.join(","))
        }
        Value::Object(fields) => {
            let write = |(key, field)| format!("{}:{}", json!(key), shuffled(field, rng));
            let mut fields: Vec<_> = fields.iter().map(write).collect();
            rng.shuffle(&mut fields);
            format!("{{{}}}", fields.join(","))
        }
        scalar => scalar.to_string(),
    }
}

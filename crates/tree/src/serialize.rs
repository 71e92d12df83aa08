//! Writing the tree back as JSON, in the order in which it was read.

use serde::ser::{Error, Serialize, Serializer};

use super::{Field, Value};

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self.value() {
            Value::Absent | Value::Null => output.serialize_unit(),
            Value::Bool(value) => output.serialize_bool(value),
            Value::Small(number) => output.serialize_i32(number),
            Value::Number(text) => {
                serde_json::from_str::<&serde_json::value::RawValue>(text).map_err(S::Error::custom)?.serialize(output)
            }
            Value::Text(text) => output.serialize_str(text),
            Value::List(_) => output.collect_seq(self.children()),
            Value::Map(_) => output.collect_map(self.children().map(|entry| (entry.key(), entry))),
            Value::Skipped(raw) => raw.serialize(output),
        }
    }
}

struct Counter(usize);

impl std::io::Write for Counter {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0 = self.0.saturating_add(bytes.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl Field<'_> {
    /// The length of its compact JSON.
    pub fn json_length(self) -> usize {
        let mut counter = Counter(0);
        serde_json::to_writer(&mut counter, &self).map_or(usize::MAX, |()| counter.0)
    }
}

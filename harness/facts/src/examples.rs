//! The written examples in tests/profiles/.

use cr_preflight_policy::Verdict;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::case::{Case, Engine};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// Passes in silence.
    pub good: Value,
    #[serde(default)]
    edits: Vec<Edit>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Edit {
    /// A merge patch on the good object.
    set: Value,
    /// Another, which gives the stored object of an update.
    stored: Option<Value>,
    #[serde(default)]
    cluster: Vec<Value>,
    /// Checked beside it, so that what they lack is not known to be absent.
    #[serde(default)]
    files: Vec<Value>,
    /// Every finding: none, one or a list.
    #[serde(default)]
    finds: Value,
}

pub struct Judged {
    pub case: Case,
    pub verdict: Verdict,
    /// How the verdict differs from what is written.
    pub mismatch: Option<String>,
}

impl Example {
    /// The good object, and each edit of it.
    pub fn judge(&self, engine: &Engine) -> Vec<Judged> {
        let unchanged =
            Edit { set: json!({}), stored: None, cluster: Vec::new(), files: Vec::new(), finds: Value::Null };
        [&unchanged].into_iter().chain(&self.edits).map(|edit| edit.judge(&self.good, engine)).collect()
    }
}

impl Edit {
    fn judge(&self, good: &Value, engine: &Engine) -> Judged {
        let patched = |patch| {
            let mut object = good.clone();
            json_patch::merge(&mut object, patch);
            object
        };
        let stored = self.stored.as_ref().map(patched);
        let case = Case { object: patched(&self.set), stored, cluster: self.cluster.clone() };
        let verdict = engine.judge_beside(&case, &self.files);
        let denials = verdict.denials.iter().map(|finding| ("deny", finding));
        let all = denials.chain(verdict.warnings.iter().map(|finding| ("warn", finding)));
        let mut found: Vec<_> = all.map(|(severity, it)| format!("{severity} {} {}", it.path, it.rule)).collect();
        let wanted = self.finds.as_array().map_or(std::slice::from_ref(&self.finds), Vec::as_slice);
        let mut wanted: Vec<&str> = wanted.iter().filter_map(Value::as_str).collect();
        found.sort();
        wanted.sort_unstable();
        let mismatch =
            (found != wanted).then(|| format!("{} with {} finds {found:?}, not {wanted:?}", good["kind"], self.set));
        Judged { case, verdict, mismatch }
    }
}

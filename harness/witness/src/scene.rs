//! What the audit log and the operator's log say of one trial's namespace.

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use crate::cluster::{OPERATOR, user_name};
use crate::operator::Operator;
use crate::trial::{Made, Observation, Sign, Source};

const LOG_ERRORS: [&str; 6] =
    [r#""level":"error""#, "level=error", "level=ERROR", "\tERROR\t", " ERROR ", "Observed a panic"];
/// Races between a controller and its cache, which its next attempt wins.
const RACES: [&str; 3] = ["the object has been modified", "already exists", "StorageError: invalid object"];

pub struct Scene<'o> {
    operator: &'o Operator,
    pub namespace: String,
    /// The trial's object, as last stored. Null if it was refused.
    pub subject: Value,
    /// The objects that were created beside it.
    pub company: Vec<Value>,
    made: BTreeMap<String, Value>,
    /// By object and verb, until the same write succeeds.
    refusals: BTreeMap<(String, String), Sign>,
    signs: Vec<Sign>,
    /// Everything that was seen, without its numbers, so that a retry is no news.
    seen: HashSet<String>,
    pub has_reacted: bool,
    /// Something new came since this was last cleared.
    pub has_news: bool,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

impl<'o> Scene<'o> {
    pub fn new(operator: &'o Operator, namespace: String) -> Self {
        let (made, refusals, seen) = Default::default();
        let (subject, company, signs) = Default::default();
        Self { operator, namespace, subject, company, made, refusals, signs, seen, has_reacted: false, has_news: false }
    }

    /// Forgets the failures so far, ahead of the next request.
    pub fn begin(&mut self) {
        self.refusals.clear();
        self.signs.clear();
        self.seen.clear();
        self.has_reacted = false;
    }

    fn is_news(&mut self, what: &str) -> bool {
        // Ids of requests and hashes are hexadecimal.
        let is_new = self.seen.insert(what.replace(|letter: char| letter.is_ascii_hexdigit(), ""));
        self.has_news |= is_new;
        is_new
    }

    pub fn note(&mut self, sign: Sign) {
        if self.is_news(&sign.text) {
            self.signs.push(sign);
        }
    }

    pub fn hear(&mut self, line: &str) {
        self.has_reacted = true;
        let is_klog_error = line.strip_prefix('E').is_some_and(|rest| rest.starts_with(['0', '1']));
        let mut marks = LOG_ERRORS.into_iter().chain(self.operator.log_errors.iter().map(String::as_str));
        if is_klog_error || marks.any(|mark| line.contains(mark)) {
            self.note(Sign::new(Source::Log, line));
        }
    }

    /// Takes one entry of the audit log.
    pub fn see(&mut self, entry: &Value) {
        let (target, answer, verb) = (&entry["objectRef"], &entry["responseObject"], text(&entry["verb"]));
        let resource = text(&target["resource"]);
        let is_by_operator = entry["user"]["username"] == user_name(OPERATOR);
        self.has_reacted |= is_by_operator;
        let prefixes = [answer, &entry["requestObject"]].map(|object| &object["metadata"]["generateName"]);
        let name = prefixes.into_iter().chain([&target["name"]]).find_map(Value::as_str).unwrap_or_default();
        let key = format!("{resource}/{name}");
        let write = (key.clone(), format!("{verb} {}", text(&target["subresource"])));
        match entry["responseStatus"]["code"].as_u64().unwrap_or_default() {
            200..300 if resource == "events" => self.see_event(answer),
            _ if resource == "events" || entry["requestURI"].as_str().is_some_and(|it| it.contains("dryRun")) => {}
            200..300 if verb == "delete" => {
                self.is_news(&format!("delete {key}"));
                self.made.remove(&key);
                // Some operators make an object anew if it can't be changed.
                self.refusals.retain(|(object, _), _| *object != key);
            }
            200..300 => {
                self.refusals.remove(&write);
                self.is_news(&format!("{key} {} {} {}", write.1, answer["spec"], answer["status"]));
                if !self.subject.is_null() && answer["metadata"]["uid"] == self.subject["metadata"]["uid"] {
                    if answer["kind"] == self.subject["kind"] {
                        self.subject = answer.clone();
                    }
                } else if is_by_operator && target["subresource"].is_null() && answer["kind"] != "PartialObjectMetadata"
                {
                    self.made.insert(key, answer.clone());
                }
            }
            400 | 403 | 422 => {
                let message = format!("{verb} {key}: {}", text(&entry["responseStatus"]["message"]));
                self.is_news(&format!("refused {verb} {key}"));
                self.refusals
                    .insert(write, Sign { source: Source::RefusedWrite, resource: resource.into(), text: message });
            }
            _ => {}
        }
    }

    fn see_event(&mut self, event: &Value) {
        if event["type"] == "Warning" {
            let words = ["reason", "message", "note"].map(|key| text(&event[key]));
            self.note(Sign::new(Source::Event, words.join(" ").trim_end()));
        }
    }

    fn failures_in(&self, status: &Value, found: &mut Vec<Sign>) {
        let holds = |(key, wanted): (&String, &String)| match &status[key] {
            Value::Null => false,
            Value::String(text) => !text.is_empty() && text.contains(wanted),
            other => other.to_string().contains(wanted),
        };
        if self.operator.failed_status.iter().any(|pattern| pattern.iter().all(holds)) {
            found.push(Sign::new(Source::Status, status.to_string()));
        }
        let fields = status.as_object().into_iter().flat_map(|map| map.values());
        fields.chain(status.as_array().into_iter().flatten()).for_each(|part| self.failures_in(part, found));
    }

    pub fn observation(&self, is_quiet: bool) -> Observation {
        let mut signs: Vec<Sign> = self.signs.iter().chain(self.refusals.values()).cloned().collect();
        self.failures_in(&self.subject["status"], &mut signs);
        let noise = || RACES.into_iter().chain(self.operator.disregard.iter().map(String::as_str));
        signs.retain(|sign| sign.source <= Source::Crash || !noise().any(|words| sign.text.contains(words)));
        let mut made = Made::new();
        for (key, object) in &self.made {
            let fields = object.as_object().into_iter().flatten();
            for (field, value) in fields.filter(|(field, _)| !["metadata", "status"].contains(&field.as_str())) {
                self.flatten(format!("{key}/{field}"), value, &mut made);
            }
            for field in ["labels", "annotations"] {
                self.flatten(format!("{key}/metadata/{field}"), &object["metadata"][field], &mut made);
            }
        }
        Observation { signs: signs.into_iter().collect(), was_handled: self.has_reacted && is_quiet, made }
    }

    fn flatten(&self, path: String, value: &Value, made: &mut Made) {
        match value {
            Value::Object(map) if !map.is_empty() => {
                map.iter().for_each(|(key, part)| self.flatten(format!("{path}/{key}"), part, made));
            }
            Value::Array(items) => {
                items.iter().enumerate().for_each(|(index, item)| self.flatten(format!("{path}/{index}"), item, made));
            }
            Value::Null => {}
            _ if self.operator.volatile.iter().any(|part| path.contains(part)) => {}
            _ => {
                let plain = value.as_str().map_or_else(|| value.to_string(), String::from);
                let [path, plain] = [path, plain].map(|text| text.replace(&self.namespace, "NAMESPACE"));
                made.insert(path, plain);
            }
        }
    }
}

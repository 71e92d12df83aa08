//! An edit to a document's value.

use cr_preflight_policy::{self as policy, Edit, Path, Step};
use serde_json::{Value, json};

use super::Wishes;
use crate::check::report::Checked;
use crate::input::tree::Node;
use crate::input::{Resource, value_at};

pub struct Change {
    /// From the document's top.
    pub steps: Vec<Step>,
    pub action: Action,
}

pub enum Action {
    Set(Value),
    Rename(String),
    Move(Vec<Step>),
    Remove,
}

impl Change {
    pub fn all_of(Checked { resource, outcome }: &Checked, wishes: Wishes) -> Vec<Self> {
        let edits = outcome.findings.iter().filter_map(|placed| placed.finding.edit.as_ref());
        let edits = edits.filter(|edit| edit.is_safe || wishes.unsafe_edits);
        let mut changes: Vec<Self> = edits.filter_map(|edit| Self::of_edit(resource, edit)).collect();
        // What a default should be can depend on the edits, so it waits for the next pass.
        if wishes.defaults && changes.is_empty() && !is_sealed(resource) {
            let added = |addition: &policy::Addition| Self {
                steps: steps(resource, &addition.path),
                action: Action::Set(addition.value.as_str().into()),
            };
            changes.extend(outcome.additions.iter().map(added));
        }
        changes
    }

    pub fn of_edit(resource: &Resource, edit: &Edit) -> Option<Self> {
        let (document, steps) = (resource.document(), steps(resource, &edit.path));
        let action = match &edit.action {
            _ if is_sealed(resource) => return None,
            policy::Action::Set(value) => Action::Set(value.clone()),
            // As it was typed: 1.10 and 0644 are not 1.1 and 420.
            policy::Action::Quote => {
                value_at(&resource.object, edit.path.steps())
                    .filter(|value| value.is_number() || value.is_boolean())?;
                Action::Set(document.source().text[document.tree()?.at(&steps)?.span.clone()].into())
            }
            policy::Action::Rename(key) => Action::Rename(key.clone()),
            policy::Action::Move(to) => Action::Move(self::steps(resource, to)),
            policy::Action::Remove => Action::Remove,
            _ => return None,
        };
        Some(Self { steps, action })
    }

    /// Does to the value what its splices should do to the text. `tree` is the document before any change.
    pub fn apply(&self, document: &mut Value, tree: &Node) -> Option<()> {
        let (last, holder) = self.steps.split_last()?;
        let mut take = || match (reach(document, holder)?, last) {
            (Value::Object(fields), Step::Key(key)) => fields.remove(key),
            (Value::Array(items), Step::Index(index)) if *index < items.len() => Some(items.remove(*index)),
            _ => None,
        };
        let (to, value) = match &self.action {
            Action::Remove => return take().map(drop),
            Action::Set(value) => (self.steps.clone(), value.clone()),
            Action::Rename(key) => ([holder, &[Step::Key(key.clone())]].concat(), take()?),
            Action::Move(to) => (to.clone(), take()?),
        };
        let overwrites = !matches!(self.action, Action::Set(_)) && tree.at(&to).is_some();
        *reach(document, &to).filter(|_| !overwrites)? = value;
        Some(())
    }
}

/// SOPS signs every value, so any edit would stop it from decrypting.
fn is_sealed(resource: &Resource) -> bool {
    resource.object["sops"].get("mac").is_some()
}

fn steps(resource: &Resource, path: &Path) -> Vec<Step> {
    [&resource.steps_in_document(), path.steps()].concat()
}

/// Makes the maps on the way.
fn reach<'a>(value: &'a mut Value, steps: &[Step]) -> Option<&'a mut Value> {
    steps.iter().try_fold(value, |value, step| match step {
        Step::Index(index) => value.get_mut(index),
        Step::Key(key) => {
            if value.is_null() {
                *value = json!({});
            }
            Some(value.as_object_mut()?.entry(key).or_insert(Value::Null))
        }
    })
}

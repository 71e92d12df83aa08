//! `--fix` and `--diff`: carries findings' edits into the text of their files.
//!
//! `change` says what is to happen to a value, `splice` what that is in text, and `verify` reads the result back.

mod change;
mod insert;
mod save;
mod splice;
mod verify;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cr_preflight_policy::Edit;
use similar::TextDiff;

use crate::check::report::{Checked, Report};
use crate::input::origin::Written;
use crate::input::{BadInput, Resource, Source, files, value_at};
use crate::repository::Drafts;
use change::Change;
pub use splice::Splice;

/// One edit can uncover another, as when a misspelt key holds a misspelt value.
const MAX_PASSES: usize = 10;

/// What to apply besides the safe edits.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub unsafe_edits: bool,
    pub defaults: bool,
}

pub struct Mended {
    before: Arc<Source>,
    after: String,
    edits: usize,
}

/// By canonical path.
#[derive(Default)]
pub struct Mends(BTreeMap<PathBuf, Mended>);

/// Checks and edits in memory until nothing is left to edit.
pub fn plan(wishes: Wishes, check: impl Fn(&Drafts) -> Report) -> Mends {
    let mut mends = Mends::default();
    for _ in 0..MAX_PASSES {
        let report = check(&mends.0.iter().map(|(path, mended)| (path.clone(), mended.after.clone())).collect());
        let mut is_settled = true;
        for file in report.objects.chunk_by(|one, next| Arc::ptr_eq(source(one), source(next))) {
            let (source, mut splices, mut edits) = (source(&file[0]), Vec::new(), 0);
            for objects in file.chunk_by(|one, next| Arc::ptr_eq(one.resource.document(), next.resource.document())) {
                let changes: Vec<Change> = objects.iter().flat_map(|checked| Change::all_of(checked, wishes)).collect();
                let (more, count) = verify::sound_splices(objects[0].resource.document(), &changes);
                splices.extend(more);
                edits += count;
            }
            let Some(path) = source.path.clone().filter(|_| edits > 0) else { continue };
            let mended =
                mends.0.entry(path).or_insert(Mended { before: Arc::clone(source), after: String::new(), edits: 0 });
            mended.after = splice::apply(&source.text, 0..source.text.len(), &splices);
            mended.edits += edits;
            is_settled = false;
        }
        if is_settled {
            break;
        }
    }
    mends.0.retain(|_, mended| mended.after != mended.before.text);
    mends
}

fn source(checked: &Checked) -> &Arc<Source> {
    checked.resource.document().source()
}

/// One edit as changes to its file, unless it can't be made there or they would show a secret.
pub fn splices_of(resource: &Resource, edit: &Edit) -> Vec<Splice> {
    let Some(resource) = as_written(resource, edit) else { return Vec::new() };
    let (document, change) = (resource.document(), Change::of_edit(resource, edit));
    let source = document.source();
    // Trying an edit reads its document again, which for each item of a long list would take too long.
    let can_be_tried = resource.steps_in_document().is_empty() || document.range().len() < 64 << 10;
    let splices = if can_be_tried { verify::sound_splices(document, change.as_slice()).0 } else { Vec::new() };
    let is_moved = change.is_some_and(|change| matches!(change.action, change::Action::Move(_)));
    let shows_secret =
        |splice: &Splice| is_moved && source.secrets.are_in(source, &document.range(), splice.range.clone());
    if splices.iter().any(shows_secret) { Vec::new() } else { splices }
}

/// A rendered object is edited in its file only if the map that holds the field came through unchanged.
fn as_written<'r>(resource: &'r Resource, edit: &Edit) -> Option<&'r Resource> {
    let Some(origin) = &resource.origin else { return Some(resource) };
    let Written::Object(base) = &origin.written else { return None };
    let holder = edit.path.steps().split_last()?.1;
    let is_unchanged = value_at(&base.object, holder) == value_at(&resource.object, holder);
    let offset = |resource: &Resource| resource.place_of(edit.path.steps()).offset();
    (is_unchanged && offset(base) == offset(resource)).then_some(base)
}

impl Mends {
    /// Gives a remark for each file that was written, and an error for each that could not be.
    pub fn save(&self, named: &[PathBuf]) -> (Vec<String>, Vec<BadInput>) {
        let (mut notes, mut errors) = (Vec::new(), Vec::new());
        for (path, Mended { before, after, edits }) in &self.0 {
            match save::replace(path, before, after, named) {
                Ok(()) => {
                    notes.push(format!("made {edits} edit{} in {}", if *edits == 1 { "" } else { "s" }, before.name))
                }
                Err(why) => errors.push(BadInput::file(&before.name, format!("was not mended: {why}"))),
            }
        }
        (notes, errors)
    }

    /// For `patch -p1` or `git apply`.
    pub fn diff(&self) -> String {
        let here = files::identity(Path::new("."));
        let diff = |(path, Mended { before, after, .. }): (&PathBuf, &Mended)| {
            // Neither program takes a path that is absolute or leads through a link.
            let name = path.strip_prefix(&here).map_or_else(|_| before.name.as_str().into(), Path::to_string_lossy);
            let name = crate::output::escape::printable(name.trim_start_matches("./"));
            let lines = TextDiff::from_lines(&before.text, after);
            let radius = if has_secret_nearby(before, &lines) { 0 } else { CONTEXT_LINES };
            lines.unified_diff().context_radius(radius).header(&format!("a/{name}"), &format!("b/{name}")).to_string()
        };
        self.0.iter().map(diff).collect()
    }
}

const CONTEXT_LINES: usize = 3;

fn has_secret_nearby(source: &Arc<Source>, diff: &TextDiff<'_, '_, '_, str>) -> bool {
    let mut starts = vec![0];
    starts.extend(diff.old_slices().iter().scan(0, |end, line| {
        *end += line.len();
        Some(*end)
    }));
    let documents: Vec<_> = crate::input::document::split(source).into_iter().flatten().collect();
    diff.grouped_ops(CONTEXT_LINES).iter().flatten().any(|operation| {
        let (start, end) = (starts[operation.old_range().start], starts[operation.old_range().end]);
        let near = documents[documents.partition_point(|document| document.end <= start)..].iter();
        near.take_while(|document| document.start < end)
            .any(|document| source.secrets.are_in(source, document, start..end))
    })
}

//! Lets through only the splices after which a document reads as was meant. Anchors and merge keys can spoil that.

use serde_json::Value;

use super::change::Change;
use super::splice::{self, Editor, Splice};
use crate::input::document::Document;
use crate::input::tree::Node;
use crate::input::yaml;

/// Each trial reads the document again, so their bytes in all are bounded.
const MAX_BYTES_TRIED: usize = 256 << 20;

/// Changes with the same splices: an anchor's value is at fault wherever it is used.
struct Group<'a> {
    splices: Vec<Splice>,
    changes: Vec<&'a Change>,
}

/// The splices of as many changes as can be made together, and how many those are.
pub fn sound_splices(document: &Document, changes: &[Change]) -> (Vec<Splice>, usize) {
    let Some(tree) = document.tree().filter(|_| !changes.is_empty()) else { return (Vec::new(), 0) };
    let editor = Editor::new(document, tree);
    let mut spliced: Vec<_> = changes.iter().filter_map(|change| Some((editor.splices(change)?, change))).collect();
    // Later places first, so that removing an item shifts no index that is still to come.
    spliced.sort_by_key(|(splices, _)| std::cmp::Reverse(splices.first().map(|splice| splice.range.start)));
    let mut groups: Vec<Group> = Vec::new();
    for (splices, change) in spliced {
        match groups.last_mut() {
            Some(last) if last.splices == splices => {
                last.changes.extend(last.changes.iter().all(|other| other.steps != change.steps).then_some(change));
            }
            // The next pass will find it again.
            Some(last) if last.splices.iter().any(|one| splices.iter().any(|other| one.touches(other))) => {}
            _ => groups.push(Group { splices, changes: vec![change] }),
        }
    }
    let mut sound: Vec<&Group> = groups.iter().collect();
    if !reads_as_meant(document, tree, &sound) {
        sound.clear();
        for group in groups.iter().take(MAX_BYTES_TRIED / document.range().len().max(1)) {
            sound.push(group);
            if !reads_as_meant(document, tree, &sound) {
                sound.pop();
            }
        }
    }
    (sound.iter().flat_map(|group| group.splices.iter().cloned()).collect(), sound.len())
}

fn reads_as_meant(document: &Document, tree: &Node, groups: &[&Group]) -> bool {
    let mut splices: Vec<Splice> = groups.iter().flat_map(|group| group.splices.iter().cloned()).collect();
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    if splices.windows(2).any(|pair| pair[0].range.end > pair[1].range.start) {
        return false;
    }
    let (source, mut meant) = (document.source(), tree.to_json());
    let mut changes = groups.iter().flat_map(|group| &group.changes);
    let text = splice::apply(&source.text, document.range(), &splices);
    let is_json = |text: &str| serde_json::from_str::<Value>(text).is_ok();
    changes.all(|change| change.apply(&mut meant, tree).is_some())
        && matches!(yaml::parse(&text, 0..text.len(), source.dialect), Ok(Some(read)) if read.to_json() == meant)
        && (is_json(&text) || !is_json(&source.text[document.range()]))
}

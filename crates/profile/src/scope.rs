//! Applies a profile's paths and templates to one place in an object.

use std::borrow::Cow;

use bumpalo::Bump;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{matches_glob, same, same_bytes};

use crate::{Effort, Items, Patterns, PieceView, Segment, SegmentView, Template, View};

#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub root: Field<'a>,
    pub here: Field<'a>,
    pub arena: &'a Bump,
    pub effort: &'a Effort,
    pub pair: Option<&'a Pair<'a>>,
}

/// The two ends of a reference, for paths that start with `$here` and `$target`.
pub struct Pair<'a> {
    pub here: Field<'a>,
    pub target: Field<'a>,
}

type Visit<'v, 'a> = &'v mut dyn FnMut(Field<'a>);

/// Which matches a walk reports.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    Present,
    /// Also an absent last key whose parent is present.
    LastAbsent,
    /// Also places below absent keys.
    Absent,
}

impl Reach {
    #[inline]
    fn takes_an_absent_key_before(self, rest: Items<Segment>) -> bool {
        self == Reach::Absent || (self == Reach::LastAbsent && rest.is_empty())
    }
}

/// Passing this many keys of a map costs about as much as a step of a path.
const KEYS_IN_A_STEP: usize = 8;

impl<'a> Scope<'a> {
    /// The whole object, with an effort of its own.
    #[inline]
    pub fn of(root: Field<'a>, arena: &'a Bump) -> Self {
        Scope { root, here: root, arena, effort: arena.alloc(Effort::default()), pair: None }
    }

    pub fn at(self, here: Field<'a>) -> Self {
        Scope { here, ..self }
    }

    /// Each match that is present and not null.
    pub fn each_present(&self, paths: Patterns<'a>, visit: Visit<'_, 'a>) {
        self.each(paths, Reach::Present, visit);
    }

    /// Each match whose parent is present.
    pub fn each_possible(&self, paths: Patterns<'a>, visit: Visit<'_, 'a>) {
        self.each(paths, Reach::LastAbsent, visit);
    }

    /// Each match, present or not.
    pub fn each_place(&self, paths: Patterns<'a>, visit: Visit<'_, 'a>) {
        self.each(paths, Reach::Absent, visit);
    }

    /// The scopes that `at` names; the current one if it names none.
    pub fn each_scope(&self, at: Patterns<'a>, visit: &mut dyn FnMut(Scope<'a>)) {
        if at.is_empty() { visit(*self) } else { self.each_present(at, &mut |here| visit(self.at(here))) }
    }

    pub fn first_set(&self, paths: Patterns<'a>) -> Option<Field<'a>> {
        let mut first = None;
        self.each_present(paths, &mut |field| first = first.or(field.if_set()));
        first
    }

    /// The first match that is set, else the first place where one could be.
    pub fn first_place(&self, paths: Patterns<'a>) -> Option<Field<'a>> {
        let mut first = self.first_set(paths);
        if first.is_none() {
            self.each_place(paths, &mut |field| first = first.or(Some(field)));
        }
        first
    }

    pub(crate) fn each(&self, paths: Patterns<'a>, reach: Reach, visit: Visit<'_, 'a>) {
        for pattern in paths.iter() {
            let (start, rest) = match pattern.after_scope() {
                Some(rest) => (self.here, rest),
                _ if self.pair.is_some() => self.start_in_a_pair(pattern),
                _ if self.here.parent().is_none() => (self.here, pattern),
                _ => self.follow_scope(self.here, pattern).unwrap_or_else(|parted| parted),
            };
            self.walk(start, rest, reach, visit);
        }
    }

    /// A full path is always about this object, also while the scope is a place in the target.
    #[cold]
    fn start_in_a_pair(&self, pattern: Items<'a, Segment>) -> Remainder<'a> {
        match (self.pair, pattern.split_first()) {
            (Some(pair), Some((SegmentView::Target, rest))) => (pair.target, rest),
            (Some(pair), Some((SegmentView::Here, rest))) => (pair.here, rest),
            (pair, _) => {
                let is_own = self.here.lineage().last().is_some_and(|top| top.id() == self.root.id());
                let near = pair.filter(|_| !is_own).map_or(self.here, |pair| pair.here);
                self.follow_scope(near, pattern).unwrap_or_else(|parted| parted)
            }
        }
    }

    /// The same scope, from which `$target` leads to that object.
    pub fn facing(self, target: Field<'a>) -> Self {
        Scope { pair: Some(self.arena.alloc(Pair { here: self.here, target })), ..self }
    }

    /// Goes down from the object to `field` while `segments` agree; `Err` holds the place where they parted.
    fn follow_scope(&self, field: Field<'a>, segments: Items<'a, Segment>) -> Result<Remainder<'a>, Remainder<'a>> {
        // An object that was looked up may be an item of a list.
        let is_the_object = field.id() == self.root.id() && !field.is_absent();
        let Some(parent) = field.parent().filter(|_| !is_the_object) else { return Ok((field, segments)) };
        let reached = self.follow_scope(parent, segments)?;
        if let Some((key, rest)) = reached.1.split_key() {
            let agrees = field.index().is_none() && same_bytes(key, field.key().as_bytes());
            return if agrees { Ok((field, rest)) } else { Err(reached) };
        }
        match reached.1.split_first() {
            Some((first, rest)) if leads_to(first, field) => Ok((field, rest)),
            _ => Err(reached),
        }
    }

    fn walk(&self, mut field: Field<'a>, mut segments: Items<'a, Segment>, reach: Reach, visit: Visit<'_, 'a>) {
        if !self.effort.spend(1) {
            return;
        }
        while let Some((key, rest)) = segments.split_key() {
            match self.entry(field, key) {
                Some(child) => (field, segments) = (child, rest),
                None if reach.takes_an_absent_key_before(rest) => break,
                None => return,
            }
        }
        match segments.split_first() {
            None if reach == Reach::Present && !field.exists() => {}
            None => visit(field),
            Some((SegmentView::Key(key), rest)) => self.walk_absent(field, key, rest, reach, visit),
            Some((SegmentView::AnyKeyOf(mut keys), rest)) => {
                while let Some((packed, key, others)) = keys.split_word() {
                    match self.entry(field, packed.bytes(key)) {
                        Some(child) => self.walk(child, rest, reach, visit),
                        None if reach.takes_an_absent_key_before(rest) => {
                            self.walk_absent(field, packed.text(key), rest, reach, visit)
                        }
                        None => {}
                    }
                    keys = others;
                }
            }
            Some((SegmentView::AnyDepth, rest)) => {
                self.walk(field, rest, Reach::Present, visit);
                for child in field.children().take_while(|_| !self.effort.is_spent()) {
                    self.walk(child, segments, Reach::Present, visit);
                }
            }
            Some((first, rest)) => {
                let children = field.children().take_while(|_| self.effort.spend(1));
                children.filter(|child| leads_to(first, *child)).for_each(|child| self.walk(child, rest, reach, visit));
            }
        }
    }

    /// Searching a wide map counts as steps too.
    #[inline(always)]
    fn entry(&self, map: Field<'a>, key: &[u8]) -> Option<Field<'a>> {
        let (found, passed) = map.search(key);
        if passed > KEYS_IN_A_STEP * 4 {
            self.effort.spend(passed / KEYS_IN_A_STEP);
        }
        found
    }

    fn walk_absent(
        &self,
        holder: Field<'a>,
        key: &'a str,
        rest: Items<'a, Segment>,
        reach: Reach,
        visit: Visit<'_, 'a>,
    ) {
        // Below a value of another type, or one that was not read, nothing is known to be absent.
        if holder.is_map() || (reach == Reach::Absent && !holder.exists()) {
            self.walk(holder.reach(key, self.arena), rest, reach, visit);
        }
    }

    /// Each text that the template stands for.
    pub fn expand(&self, template: View<'a, Template>) -> Vec<Cow<'a, str>> {
        self.expand_near(template, self.here)
    }

    /// The same. Where the scope is the whole object, a full path stays inside the list items that `near` is in.
    pub fn expand_near(&self, template: View<'a, Template>, near: Field<'a>) -> Vec<Cow<'a, str>> {
        if let Some(fixed) = template.fixed() {
            return vec![fixed.into()];
        }
        let item = near.lineage().find(|field| field.index().is_some()).filter(|_| self.here.parent().is_none());
        let (mut texts, mut values) = (vec![Cow::Borrowed("")], Vec::new());
        for piece in template.pieces().iter() {
            match piece {
                PieceView::Literal(text) => values.push(Cow::Borrowed(text)),
                PieceView::CountOf(pattern) => {
                    let mut count = 0u32;
                    self.each_present(pattern, &mut |_| count += 1);
                    values.push(count.to_string().into());
                }
                PieceView::KeyOf(pattern) => self.each(pattern, Reach::LastAbsent, &mut |field| {
                    // A key counts also if its value is null.
                    values.extend((!field.is_absent()).then(|| field.key().into()));
                }),
                PieceView::Hole(pattern, default) => {
                    let is_relative = || pattern.iter().any(|one| one.after_scope().is_some());
                    let scope = item.filter(|_| !is_relative()).map_or(*self, |item| self.at(item));
                    scope.each_place(pattern, &mut |field| values.extend(self.text_of(field)));
                    if values.is_empty() {
                        values.extend(default.map(Cow::Borrowed));
                    }
                }
            }
            if let ([text], [value]) = (&mut *texts, &*values)
                && self.effort.spend(1 + value.len() / 8)
            {
                *text += value.clone();
            } else {
                let joined =
                    texts.iter().flat_map(|start| values.iter().map(move |value| start.clone() + value.clone()));
                texts = joined.take_while(|text| self.effort.spend(1 + text.len() / 8)).collect();
            }
            values.clear();
        }
        texts
    }

    pub fn expand_all(&self, templates: Items<'a, Template>) -> Vec<Cow<'a, str>> {
        templates.iter().flat_map(|template| self.expand(template)).collect()
    }

    /// A scalar's text. A name that the API server has yet to generate counts as its prefix and five letters.
    pub fn text_of(&self, field: Field<'a>) -> Option<Cow<'a, str>> {
        if field.is_set() {
            return field.scalar();
        }
        let metadata = field
            .parent()
            .filter(|parent| same(field.key(), "name") && parent.id() == self.root.get("metadata").id())?;
        let prefix = metadata.get("generateName").if_set()?.str()?;
        Some(format!("{}xxxxx", &prefix[..prefix.floor_char_boundary(58)]).into())
    }

    /// Whether `text` is one that some template stands for, as a glob.
    pub fn is_among(&self, text: &str, templates: Items<'a, Template>) -> bool {
        templates.iter().any(|template| match template.fixed() {
            Some(fixed) => matches_glob(fixed, text),
            None => self.expand(template).iter().any(|expanded| matches_glob(expanded, text)),
        })
    }
}

/// A place, and the segments still to follow from it.
type Remainder<'a> = (Field<'a>, Items<'a, Segment>);

fn leads_to<'a>(segment: SegmentView<'a>, child: Field<'a>) -> bool {
    match (segment, child.index()) {
        (SegmentView::Key(key), None) => same(key, child.key()),
        (SegmentView::AnyKeyOf(keys), None) => keys.contains(child.key()),
        (SegmentView::EachValue, None) | (SegmentView::EachItem, Some(_)) => true,
        (SegmentView::ItemAt(wanted), Some(index)) => wanted as usize == index,
        (SegmentView::ItemsWith(key, value), Some(_)) => {
            let found = key.split('.').fold(child, Field::get);
            found.scalar().is_some_and(|found| same(&found, value))
        }
        _ => false,
    }
}

//! The form in which profiles are used: 16-bit words and one string, read in place.
//!
//! Each value is one word. For most types that word is the position of a block, which holds a word for each part. Equal
//! blocks and texts are kept once, which makes the built-in profiles a quarter of the size that static structs have.

use std::borrow::Cow;
use std::marker::PhantomData;

use rustc_hash::FxHashMap;

pub type Word = u16;

/// The position of the empty list and of the empty text.
const EMPTY: Word = 0;

/// No block starts here, so it can stand for an absent value.
pub(crate) const ABSENT: Word = Word::MAX;

#[derive(Clone, Debug)]
pub struct Packed {
    pub words: Cow<'static, [Word]>,
    pub text: Cow<'static, str>,
    pub root: Word,
}

static NOTHING: Packed = Packed { words: Cow::Borrowed(&[]), text: Cow::Borrowed(""), root: EMPTY };

impl Packed {
    #[inline]
    pub fn word(&self, block: Word, position: usize) -> Word {
        self.words.get(usize::from(block) + position).copied().unwrap_or_default()
    }

    pub(crate) fn text(&self, block: Word) -> &str {
        let text = match self.words.get(usize::from(block)..) {
            Some([start, end, ..]) => self.text.get(usize::from(*start)..usize::from(*end)),
            _ => None,
        };
        text.unwrap_or_default()
    }

    /// The same text, with no check of where its characters start.
    #[inline]
    pub(crate) fn bytes(&self, block: Word) -> &[u8] {
        let range = usize::from(self.word(block, 0))..usize::from(self.word(block, 1));
        self.text.as_bytes().get(range).unwrap_or_default()
    }

    #[inline]
    fn list(&self, block: Word) -> &[Word] {
        match self.words.get(usize::from(block)..) {
            Some([length, rest @ ..]) => rest.get(..usize::from(*length)).unwrap_or_default(),
            _ => &[],
        }
    }
}

pub trait Pack {
    type View<'a>: Copy;

    fn pack(&self, packer: &mut Packer) -> Word;
    fn view(packed: &Packed, word: Word) -> Self::View<'_>;
}

#[derive(Default)]
pub struct Packer {
    words: Vec<Word>,
    text: String,
    blocks: FxHashMap<Vec<Word>, Word>,
    texts: FxHashMap<String, Word>,
    is_full: bool,
    pub(crate) keeps_sources: bool,
}

impl Packer {
    /// `None` if the value has more parts or text than words can number.
    pub fn pack_whole(value: &impl Pack, keeps_sources: bool) -> Option<Packed> {
        let mut packer = Packer { words: vec![0, 0], keeps_sources, ..Packer::default() };
        let root = value.pack(&mut packer);
        (!packer.is_full).then(|| Packed { words: packer.words.into(), text: packer.text.into(), root })
    }

    fn number(&mut self, number: usize) -> Word {
        let word = Word::try_from(number).unwrap_or(ABSENT);
        self.is_full |= word == ABSENT;
        word
    }

    pub fn block(&mut self, words: &[Word]) -> Word {
        if let Some(known) = self.blocks.get(words) {
            return *known;
        }
        let position = self.number(self.words.len());
        self.words.extend(words);
        self.blocks.insert(words.to_vec(), position);
        position
    }

    pub(crate) fn text(&mut self, text: &str) -> Word {
        if let Some(known) = self.texts.get(text).copied().or(text.is_empty().then_some(EMPTY)) {
            return known;
        }
        let range = [self.text.len(), self.text.len() + text.len()].map(|offset| self.number(offset));
        self.text.push_str(text);
        let position = self.block(&range);
        self.texts.insert(text.to_owned(), position);
        position
    }

    fn list(&mut self, mut items: Vec<Word>) -> Word {
        if items.is_empty() {
            return EMPTY;
        }
        items.insert(0, self.number(items.len()));
        self.block(&items)
    }
}

/// A packed record, with a method for each of its fields.
pub struct View<'a, T> {
    packed: &'a Packed,
    block: Word,
    of: PhantomData<T>,
}

impl<'a, T> View<'a, T> {
    pub(crate) fn new(packed: &'a Packed, block: Word) -> Self {
        View { packed, block, of: PhantomData }
    }

    #[inline]
    pub(crate) fn part<P: Pack>(self, position: usize) -> P::View<'a> {
        P::view(self.packed, self.packed.word(self.block, position))
    }

    pub fn is_in(self, packed: &Packed) -> bool {
        std::ptr::eq(self.packed, packed)
    }
}

/// A packed list.
pub struct Items<'a, T> {
    packed: &'a Packed,
    words: &'a [Word],
    of: PhantomData<T>,
}

impl<'a, T: Pack> Items<'a, T> {
    pub fn is_empty(self) -> bool {
        self.words.is_empty()
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = T::View<'a>> + Clone {
        self.words.iter().map(move |word| T::view(self.packed, *word))
    }

    #[inline]
    pub fn split_first(self) -> Option<(T::View<'a>, Self)> {
        self.split_word().map(|(packed, first, rest)| (T::view(packed, first), rest))
    }
}

impl<'a, T> Items<'a, T> {
    /// The first item's word, for reading only a part of it.
    #[inline]
    pub(crate) fn split_word(self) -> Option<(&'a Packed, Word, Self)> {
        let (first, words) = self.words.split_first()?;
        Some((self.packed, *first, Items { words, ..self }))
    }
}

impl<T> Default for Items<'_, T> {
    fn default() -> Self {
        Items { packed: &NOTHING, words: &[], of: PhantomData }
    }
}

// A derive would ask the same of `T`.
impl<T> Copy for View<'_, T> {}

impl<T> Clone for View<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Items<'_, T> {}

impl<T> Clone for Items<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Pack> Pack for Vec<T> {
    type View<'a> = Items<'a, T>;

    fn pack(&self, packer: &mut Packer) -> Word {
        let items = self.iter().map(|item| item.pack(packer)).collect();
        packer.list(items)
    }

    #[inline]
    fn view(packed: &Packed, word: Word) -> Items<'_, T> {
        Items { packed, words: if word == EMPTY { &[] } else { packed.list(word) }, of: PhantomData }
    }
}

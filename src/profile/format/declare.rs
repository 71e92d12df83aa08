//! Declares the parts of the format: each is read by serde, packed, and viewed.

use super::packed::{ABSENT, Pack, Packed, Packer, Word};
use crate::rules::catalog::Rule;
use crate::version::{Minor, Release, Releases};

/// camelCase keys, and no others.
macro_rules! written {
    ($item:item) => {
        #[derive(Clone, Debug, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        $item
    };
}

/// Structs. The view of one is a `View`, with a method for each field.
macro_rules! records {
    ($($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)* })*) => {$(
        written! { $(#[$meta])* pub struct $name { $($(#[$field_meta])* pub $field: $type,)* } }
        pack_record! { $name { $($field: $type,)* } }
    )*};
}

macro_rules! pack_record {
    ($name:ident { $($field:ident: $type:ty,)* }) => {
        const _: () = {
            use $crate::profile::format::packed::{Pack, Packed, Packer, View, Word};

            #[allow(non_camel_case_types)]
            enum Position { $($field,)* }

            impl Pack for $name {
                type View<'a> = View<'a, $name>;

                fn pack(&self, packer: &mut Packer) -> Word {
                    let parts = [$(self.$field.pack(packer),)*];
                    packer.block(&parts)
                }

                fn view(packed: &Packed, word: Word) -> View<'_, $name> {
                    View::new(packed, word)
                }
            }

            impl<'a> View<'a, $name> {
                $(#[inline] pub fn $field(self) -> <$type as Pack>::View<'a> {
                    self.part::<$type>(Position::$field as usize)
                })*
            }
        };
    };
}

/// Enums without data, which are their own views.
macro_rules! choices {
    ($($(#[$meta:meta])* pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident,)* })*) => {$(
        written! { #[derive(Copy, PartialEq)] $(#[$meta])* pub enum $name { $($(#[$variant_meta])* $variant,)* } }
        pack_choice!($name, &[$($name::$variant,)*]);
    )*};
}

macro_rules! pack_choice {
    ($name:ident, $all:expr) => {
        const _: () = {
            use $crate::profile::format::packed::{Pack, Packed, Packer, Word};

            impl Pack for $name {
                type View<'a> = $name;

                fn pack(&self, _: &mut Packer) -> Word {
                    *self as Word
                }

                #[inline]
                fn view(_: &Packed, word: Word) -> $name {
                    super::declare::nth($all, word)
                }
            }
        };
    };
}

/// An enum with data, and a second one that holds views of that data.
macro_rules! variants {
    (
        $(#[$meta:meta])*
        pub enum $name:ident as $view:ident { $($(#[$doc:meta])* $variant:ident $(($($part:ident: $type:ty),*))?,)* }
    ) => {
        $(#[$meta])*
        pub enum $name { $($(#[$doc])* $variant $(($($type),*))?,)* }

        #[derive(Clone, Copy)]
        pub enum $view<'a> { $($variant $(($(<$type as super::Pack>::View<'a>),*))?,)* }

        const _: () = {
            use $crate::profile::format::packed::{Pack, Packed, Packer, Word};

            #[derive(Clone, Copy)]
            enum Tag { $($variant,)* }

            impl Pack for $name {
                type View<'a> = $view<'a>;

                fn pack(&self, packer: &mut Packer) -> Word {
                    match self {$(
                        $name::$variant $(($($part),*))? => {
                            let parts = [Tag::$variant as Word, $($($part.pack(packer)),*)?];
                            packer.block(&parts)
                        }
                    )*}
                }

                #[inline]
                fn view(packed: &Packed, block: Word) -> $view<'_> {
                    let mut positions = 0..;
                    let mut next = || packed.word(block, positions.next().unwrap_or_default());
                    match super::declare::nth(&[$(Tag::$variant,)*], next()) {
                        $(Tag::$variant => $view::$variant $(($(<$type>::view(packed, next())),*))?,)*
                    }
                }
            }
        };
    };
}

#[inline]
pub(super) fn nth<T: Copy>(all: &[T], word: Word) -> T {
    all[usize::from(word).min(all.len() - 1)]
}

pack_choice!(Rule, Rule::ALL);

impl Pack for bool {
    type View<'a> = bool;

    fn pack(&self, _: &mut Packer) -> Word {
        Word::from(*self)
    }

    #[inline]
    fn view(_: &Packed, word: Word) -> bool {
        word != 0
    }
}

impl<T: Pack> Pack for Option<T> {
    type View<'a> = Option<T::View<'a>>;

    fn pack(&self, packer: &mut Packer) -> Word {
        self.as_ref().map_or(ABSENT, |value| value.pack(packer))
    }

    #[inline]
    fn view(packed: &Packed, word: Word) -> Self::View<'_> {
        (word != ABSENT).then(|| T::view(packed, word))
    }
}

impl<A: Pack, B: Pack> Pack for (A, B) {
    type View<'a> = (A::View<'a>, B::View<'a>);

    fn pack(&self, packer: &mut Packer) -> Word {
        let parts = [self.0.pack(packer), self.1.pack(packer)];
        packer.block(&parts)
    }

    fn view(packed: &Packed, block: Word) -> Self::View<'_> {
        (A::view(packed, packed.word(block, 0)), B::view(packed, packed.word(block, 1)))
    }
}

impl Pack for u32 {
    type View<'a> = u32;

    fn pack(&self, packer: &mut Packer) -> Word {
        packer.block(&[*self as Word, (*self >> Word::BITS) as Word])
    }

    fn view(packed: &Packed, block: Word) -> u32 {
        u32::from(packed.word(block, 0)) | u32::from(packed.word(block, 1)) << Word::BITS
    }
}

/// Small values that are packed as simpler ones, and read back whole.
macro_rules! pack_as {
    ($($type:ty as $plain:ty: $whole:tt $fields:tt <=> $parts:tt;)*) => {$(
        impl Pack for $type {
            type View<'a> = $type;

            fn pack(&self, packer: &mut Packer) -> Word {
                let $whole $fields = *self;
                <$plain>::pack(&$parts, packer)
            }

            fn view(packed: &Packed, word: Word) -> $type {
                let $parts = <$plain>::view(packed, word);
                $whole $fields
            }
        }
    )*};
}

pack_as! {
    Minor as u32: Minor(minor) <=> minor;
    Release as (u32, (u32, u32)): Release(major, minor, patch) <=> (major, (minor, patch));
    Releases as (Release, Release): Releases { from, before } <=> (from, before);
}

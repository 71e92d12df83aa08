//! The packed form of values from outside this crate.

use cr_preflight_tree::version::{Minor, Release, Releases};

use crate::packed::{ABSENT, Pack, Packed, Packer, Word};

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

impl Pack for Minor {
    type View<'a> = Minor;

    fn pack(&self, packer: &mut Packer) -> Word {
        self.0.pack(packer)
    }

    fn view(packed: &Packed, word: Word) -> Minor {
        Minor(u32::view(packed, word))
    }
}

impl Pack for Release {
    type View<'a> = Release;

    fn pack(&self, packer: &mut Packer) -> Word {
        let parts = [self.0, self.1, self.2].map(|number| number.pack(packer));
        packer.block(&parts)
    }

    fn view(packed: &Packed, block: Word) -> Release {
        let number = |position| u32::view(packed, packed.word(block, position));
        Release(number(0), number(1), number(2))
    }
}

impl Pack for Releases {
    type View<'a> = Releases;

    fn pack(&self, packer: &mut Packer) -> Word {
        (self.from, self.before).pack(packer)
    }

    fn view(packed: &Packed, word: Word) -> Releases {
        let (from, before) = <(Release, Release)>::view(packed, word);
        Releases { from, before }
    }
}

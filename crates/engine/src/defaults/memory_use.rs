//! How much memory an object tells its application to use: heaps, buffer pools, caches and limiters.
//!
//! It goes by the names of settings, in keys, variables, arguments and configuration text alike. A wrong guess only
//! withholds a default.

use std::fmt;

use cr_preflight_profile::Scope;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::{Quantity, split_unit};

use crate::sites::Block;

const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;

/// Kinds of use, which add up: the parts of a name in lower case without separators, and the unit of a small bare number.
const USES: [(&[&str], u64); 7] = [
    (&["heap", "xmx", "xms", "oldspacesize", "maxram"], MIB),
    (&["directmemory"], MIB),
    (&["sharedbuffers"], 8 * KIB),
    (&["bufferpool", "keybuffer", "downloadbuffer"], 1),
    (&["sqlmemory"], 1),
    // A bare number here often counts entries.
    (&["cache"], 1),
    (&["memory", "memlimit", "memquota", "maxmem", "limitmib"], MIB),
];

/// Names that have one of those parts, and allocate nothing.
const NOT_AMOUNTS: [&str; 12] = [
    "percent",
    "ratio",
    "fraction",
    "factor",
    "effective",
    "spike",
    "instances",
    "samples",
    "disk",
    "time",
    "ttl",
    "port",
];

/// In bytes. The largest value stands for an amount that is filled in later.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct MemoryUse(u64);

impl MemoryUse {
    /// `field` is the block, or its counterpart in the object that `scope` is for.
    pub fn of<'a>(block: &Block<'_, 'a>, field: Field<'a>, scope: Scope<'a>) -> Self {
        let holder = if block.site.is_inline && block.site.field.id() == block.field.id() {
            field
        } else {
            field.parent().unwrap_or(field)
        };
        let mut scan = Scan::default();
        scan.visit(holder);
        if let Some(fact) = block.site.fact {
            // The site is as far above the block in either object.
            let levels =
                block.field.lineage().position(|place| place.id() == block.site.field.id()).unwrap_or_default();
            let site = field.lineage().nth(levels).unwrap_or(field);
            scope.at(site).each_present(fact.memory_settings(), &mut |place| {
                scan.name =
                    if place.is_scalar() && scan.kind_of(place.key()).is_none() { "memory" } else { place.key() };
                scan.visit(place);
            });
        }
        MemoryUse(scan.most.into_iter().fold(shared_memory(holder), u64::saturating_add))
    }

    /// A process needs room beyond what it is told to allocate.
    pub fn fits(self, limit: &Quantity) -> bool {
        Quantity::whole(self.0.saturating_add(self.0 / 4)) <= *limit
    }
}

impl fmt::Display for MemoryUse {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            u64::MAX => f.write_str("an amount that is filled in later"),
            // The amount may come from a variable, whose value is never quoted.
            _ => f.write_str("about that much memory, or more"),
        }
    }
}

/// Files in an emptyDir with `medium: Memory` count against the limit of the container that writes them.
fn shared_memory(container: Field) -> u64 {
    let mounts = container.get("volumeMounts");
    if !mounts.has_children() {
        return 0;
    }
    let volumes = container.lineage().take(3).map(|holder| holder.get("volumes")).find(|volumes| volumes.is_list());
    let in_memory = volumes
        .into_iter()
        .flat_map(Field::items)
        .take(256)
        .filter(|volume| volume.at(&["emptyDir", "medium"]).text() == "Memory");
    let mounted =
        in_memory.filter(|volume| mounts.items().take(256).any(|mount| mount.get("name").same_as(volume.get("name"))));
    mounted
        .filter_map(|volume| volume.at(&["emptyDir", "sizeLimit"]).quantity())
        .map(|size| bytes(&size, 1))
        .fold(0, u64::saturating_add)
}

fn bytes(amount: &Quantity, unit: u64) -> u64 {
    u64::try_from(amount.thousandths().max(0).saturating_mul(unit.into()) / 1000).unwrap_or(u64::MAX - 1)
}

#[derive(Default)]
struct Scan<'a> {
    /// The largest amount of each kind of use.
    most: [u64; USES.len()],
    /// The last word, which names the amount if one comes next.
    name: &'a str,
    /// The map or the `[section]` that the word is in, for names such as `size` and `capacity`.
    section: &'a str,
}

impl<'a> Scan<'a> {
    fn visit(&mut self, field: Field<'a>) {
        if let Some(text) = field.str() {
            return self.read(text);
        } else if field.is_scalar() {
            return field.scalar().into_iter().for_each(|number| self.note(&number, ""));
        }
        let own_name = field.get("name").str().filter(|_| field.get("value").exists());
        for child in field
            .children()
            .filter(|child| !matches!(child.key(), "requests" | "limits" | "status") && child.bool().is_none())
        {
            if child.index().is_none() {
                self.section = field.key();
                self.name = own_name.filter(|_| child.key() == "value").unwrap_or(child.key());
            }
            self.visit(child);
        }
    }

    fn read(&mut self, text: &'a str) {
        let is_separator =
            |byte: &u8| matches!(byte, b'\0'..=b' ' | b'=' | b':' | b',' | b';' | b'"' | b'\'' | b'<' | b'>');
        let mut rest = text;
        while !rest.is_empty() {
            let (word, after) = rest.split_at(rest.bytes().position(|byte| is_separator(&byte)).unwrap_or(rest.len()));
            rest = after.get(1..).unwrap_or_default();
            match word.as_bytes() {
                [] => {}
                [b'0'..=b'9' | b'$', ..] => self.note(
                    word,
                    rest.split([' ', '\n', '"']).next().filter(|_| after.starts_with(' ')).unwrap_or_default(),
                ),
                [b'[', ..] => self.section = word,
                [b'-', b'X', b'm', b'x' | b's', _, ..] => {
                    self.name = "xmx";
                    self.note(&word[4..], "");
                }
                _ => self.name = word,
            }
        }
    }

    fn kind_of(&self, name: &str) -> Option<(usize, String)> {
        let plain = |name: &str| -> String {
            name.bytes()
                .take(96)
                .filter(u8::is_ascii_alphanumeric)
                .map(|byte| char::from(byte.to_ascii_lowercase()))
                .collect()
        };
        let mut name = plain(name);
        if matches!(&*name, "size" | "capacity" | "max" | "limit" | "initial" | "absolute") {
            name = plain(self.section);
        }
        // Each of the parts has one of these pairs of letters, and most other names have none.
        let may_match = name
            .as_bytes()
            .windows(2)
            .any(|pair| matches!(pair, b"he" | b"xm" | b"ds" | b"xr" | b"em" | b"uf" | b"tm"));
        let kind = USES.iter().position(|(parts, _)| may_match && parts.iter().any(|part| name.contains(part)))?;
        (!NOT_AMOUNTS.iter().any(|part| name.contains(part))).then_some((kind, name))
    }

    /// `next` is the following word, which may be the unit.
    fn note(&mut self, word: &str, next: &str) {
        let name = std::mem::take(&mut self.name);
        let Some((kind, name)) = self.kind_of(name) else { return };
        let (digits, unit) = split_unit(word);
        let unit_of = |unit: &str| {
            let letter = unit.to_ascii_lowercase();
            let power = ["k", "m", "g", "t"]
                .iter()
                .position(|one| letter.strip_prefix(one).is_some_and(|rest| matches!(rest, "" | "b" | "i" | "ib")))?;
            Some(KIB << (10 * power))
        };
        let in_name =
            || ["kib", "mib", "gib", "kb", "mb", "gb"].into_iter().find(|unit| name.ends_with(unit)).and_then(unit_of);
        let amount = match Quantity::parse(digits) {
            _ if word.starts_with('$') && !name.contains("cache") => Some(u64::MAX),
            Some(number) if unit.is_empty() || unit.eq_ignore_ascii_case("b") => {
                let is_bytes = !unit.is_empty()
                    || name.ends_with("bytes")
                    || (USES[kind].1 == MIB && number >= Quantity::whole(MIB));
                Some(bytes(&number, unit_of(next).or_else(in_name).unwrap_or(if is_bytes { 1 } else { USES[kind].1 })))
            }
            Some(number) => unit_of(unit).map(|unit| bytes(&number, unit)),
            None => None,
        };
        self.most[kind] = self.most[kind].max(amount.unwrap_or_default());
    }
}

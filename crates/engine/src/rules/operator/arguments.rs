//! A container's arguments, read as the operator's flag parser reads them.

use cr_preflight_profile::{FlagParser, Flags, KnownFlag, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::is_templated;

#[derive(Clone, Copy)]
pub struct Flag<'a> {
    pub name: &'a str,
    pub field: Field<'a>,
    /// The text, and the item that holds it.
    pub value: Option<(&'a str, Field<'a>)>,
    pub has_one_dash: bool,
}

#[derive(Default)]
pub struct Arguments<'a> {
    pub flags: Vec<Flag<'a>>,
    /// For Go's parser, the first word that is no flag and all that follows it, none of which is read.
    pub unread: Vec<Field<'a>>,
    /// A shell, a script or a variable stands between these words and the operator.
    pub is_opaque: bool,
}

fn is_wrapper(program: &str) -> bool {
    let name = program.rsplit('/').next().unwrap_or_default();
    name.ends_with(".sh") || matches!(name, "sh" | "bash" | "ash" | "dash" | "env" | "tini" | "dumb-init" | "dlv")
}

pub fn known<'f>(facts: Option<View<'f, Flags>>, name: &str) -> Option<View<'f, KnownFlag>> {
    facts?.known().iter().find(|flag| flag.name() == name)
}

/// As Go's `strconv.ParseBool`.
pub fn boolean(text: &str) -> Option<bool> {
    match text {
        "1" | "t" | "T" | "true" | "True" | "TRUE" => Some(true),
        "0" | "f" | "F" | "false" | "False" | "FALSE" => Some(false),
        _ => None,
    }
}

impl<'a> Arguments<'a> {
    pub fn read(container: Field<'a>, facts: Option<View<Flags>>) -> Self {
        let mut arguments = Arguments::default();
        let mut command = container.get("command").items();
        let program = command.next();
        let mut words = command.chain(container.get("args").items()).peekable();
        // With no command, a path as the first argument may be the program itself.
        let starts_with_a_path =
            program.is_none() && words.peek().is_some_and(|first| first.text().starts_with(['/', '.']));
        arguments.is_opaque = starts_with_a_path || program.is_some_and(|program| is_wrapper(program.text()));
        let stops_at_a_word = facts.is_some_and(|facts| facts.parser() == FlagParser::Go);
        while let Some(field) = words.next().filter(|_| !arguments.is_opaque) {
            let word = field.text();
            let is_subcommand = || facts.is_some_and(|facts| facts.subcommands().contains(word));
            let Some(body) = word.strip_prefix('-').filter(|body| !matches!(*body, "" | "-")) else {
                arguments.is_opaque = is_templated(word) || field.str().is_none();
                if (stops_at_a_word && !is_subcommand()) || word == "--" {
                    arguments.unread = [field].into_iter().chain(words).collect();
                    break;
                }
                continue;
            };
            let (has_one_dash, body) = body.strip_prefix('-').map_or((true, body), |body| (false, body));
            let (name, inline) =
                body.split_once('=').map_or((body, None), |(name, value)| (name, Some((value, field))));
            // Of a flag that we don't know, assume the reading that finds no fault.
            let takes_next =
                |next: &Field| known(facts, name).map_or_else(|| !next.text().starts_with('-'), |flag| !flag.boolean());
            let value = inline.or_else(|| words.next_if(takes_next).map(|next| (next.text(), next)));
            arguments.is_opaque = is_templated(name);
            arguments.flags.push(Flag { name, field, value, has_one_dash });
        }
        arguments
    }

    pub fn named(&self, name: &str) -> impl DoubleEndedIterator<Item = &Flag<'a>> {
        self.flags.iter().filter(move |flag| flag.name == name)
    }
}

/// The items of `Name=bool,Name=bool`, each with its value if it has one.
pub fn gate_items(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let items = text.split(',').filter(|item| !item.trim().is_empty());
    items
        .map(|item| item.split_once('=').map_or((item.trim(), None), |(name, value)| (name.trim(), Some(value.trim()))))
}

//! Arguments that the operator would ignore, or exit on.

use cr_preflight_profile::{FlagParser, Flags, Gates, Rule, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Quoted, Shortened, is_templated, near_miss};
use cr_preflight_tree::version::Releases;

use super::arguments::{Arguments, Flag, boolean, gate_items, known};
use super::running::Install;
use crate::caps::Cap;
use crate::rules::{At, Context};

pub fn check<'a>(context: &Context<'_, 'a>, install: &Install<'a>) {
    let facts = install.operator.facts;
    let arguments = install.arguments();
    if arguments.is_opaque {
        return;
    }
    if let Some(flags) = facts.flags() {
        context.capped(Cap::Arguments, arguments.flags.iter()).for_each(|one| flag(context, install, flags, one));
        unread(context, install, flags, &arguments);
    }
    if let Some((gates, name)) = facts.gates().and_then(|gates| Some((gates, gates.flag()?))) {
        let given: Vec<_> = arguments.named(name).filter_map(|flag| flag.value).collect();
        let is_go = facts.flags().is_some_and(|flags| flags.parser() == FlagParser::Go);
        let (overridden, read) = given.split_at(if is_go { given.len().saturating_sub(1) } else { 0 });
        read.iter()
            .filter(|value| !is_templated(value.0))
            .for_each(|(text, field)| gate_list(context, install, gates, text, *field));
        for (_, field) in overridden {
            say!(
                context,
                Rule::OperatorArgument.at(*field).doubtful(),
                "only the last -{name} counts, so this one is ignored",
                "join them with commas"
            );
        }
    }
}

impl Install<'_> {
    /// Whether a list that is complete for these releases is so for this one. A newer release may have more.
    fn is_within(&self, complete_for: Option<Releases>) -> bool {
        self.release
            .zip(complete_for)
            .is_some_and(|(release, releases)| release <= self.operator.facts.newest() && releases.contains(release))
    }

    /// For a flag or gate that exists in these releases only: what to do, if this release is not among them.
    fn lacks(&self, releases: Releases) -> Option<String> {
        let release = self.judged_release().filter(|release| !releases.contains(*release))?;
        Some(if release < releases.from {
            format!("remove it, or upgrade the operator to {} or later", releases.from)
        } else {
            "remove it".into()
        })
    }
}

fn flag<'a>(context: &Context<'_, 'a>, install: &Install<'a>, facts: View<'a, Flags>, flag: &Flag<'a>) {
    let (fault, title, name) =
        (Rule::OperatorArgument.at(flag.field), install.operator.title, Shortened(flag.name, 48));
    if let Some((first, _)) = flag.name.split_once(' ') {
        let first = Shortened(first, 48);
        return say!(
            context,
            fault,
            "a flag and its value share one item, so {title} exits at start",
            "write --{first}=VALUE, or make the value an item of its own"
        );
    }
    let mut entries = facts.known().iter().filter(|known| known.name() == flag.name);
    let Some(known) =
        entries.clone().find(|known| install.lacks(known.releases()).is_none()).or_else(|| entries.next_back())
    else {
        let is_sure = install.is_within(facts.complete_for()) && !matches!(flag.name, "h" | "help");
        match near_miss(flag.name, facts.known().iter().map(|known| known.name())) {
            Some(near) if is_sure || facts.complete_for().is_some() => {
                say!(
                    context,
                    fault.doubtful_if(!is_sure),
                    "{title} has no flag --{name}, and exits on one that it lacks",
                    "write --{near}"
                );
            }
            None if is_sure => {
                say!(context, fault, "{title} has no flag --{name}, and exits on one that it lacks", "remove it")
            }
            _ => {}
        }
        return;
    };
    match (install.lacks(known.releases()), flag.value) {
        (Some(fix), _) => {
            say!(context, fault, "this release of {title} has no flag --{name}, and exits on it", "{fix}")
        }
        _ if facts.parser() == FlagParser::Pflag && flag.has_one_dash && flag.name.len() > 1 => {
            say!(context, fault, "with one dash {title} reads it as a run of short flags", "write --{name}");
        }
        (_, Some((value, _))) if known.boolean() && boolean(value).is_none() && !is_templated(value) => {
            say!(
                context,
                fault,
                "--{name} takes true or false, and {title} exits on anything else",
                "write --{name}=true"
            );
        }
        (_, None) if !known.boolean() && facts.complete_for().is_some() => {
            say!(context, fault, "--{name} needs a value, so {title} exits at start", "write --{name}=VALUE")
        }
        _ => {}
    }
}

fn unread<'a>(context: &Context<'_, 'a>, install: &Install<'a>, facts: View<'a, Flags>, arguments: &Arguments<'a>) {
    let Some((first, rest)) = arguments.unread.split_first().filter(|_| facts.parser() == FlagParser::Go) else {
        return;
    };
    let word = first.text().split(['=', ' ']).next().unwrap_or_default();
    let gates = install.operator.facts.gates();
    let is_gate = |field: &Field| {
        gates
            .is_some_and(|gates| gate_items(field.text()).any(|item| item.1.is_some() && gates.named(item.0).is_some()))
    };
    let is_gates_flag = gates.is_some_and(|gates| gates.flag() == Some(word));
    let loses = match is_gates_flag {
        // Some releases shipped the bare word with no gate after it, and ran.
        true => first.text() != word || rest.iter().any(is_gate),
        false => {
            is_gate(first)
                || known(Some(facts), word).is_some()
                || rest.iter().any(|field| field.text().starts_with('-'))
        }
    };
    let (fault, title, shown) =
        (Rule::OperatorArgument.at(*first).doubtful_if(!loses), install.operator.title, Shortened(word, 48));
    if known(Some(facts), word).is_some() {
        say!(
            context,
            fault,
            "{shown} has no dash, so {title} ignores it and every argument after it",
            "write -{shown}"
        );
    } else if is_gate(first) {
        say!(
            context,
            fault,
            "this gate is an item of its own, so {title} ignores it and every argument after it",
            "join it to the other gates with a comma"
        );
    } else if boolean(word).is_some() {
        say!(
            context,
            fault,
            "a boolean flag takes no separate value, so {title} ignores this and every argument after it",
            "join it to the flag with ="
        );
    } else {
        say!(
            context,
            fault,
            "is not a flag, so {title} ignores it and every argument after it",
            "remove it, or give it a dash"
        );
    }
}

fn gate_list<'a>(
    context: &Context<'_, 'a>,
    install: &Install<'a>,
    gates: View<'a, Gates>,
    text: &str,
    field: Field<'a>,
) {
    let (fault, title) = (Rule::OperatorArgument.at(field), install.operator.title);
    let is_sure = install.is_within(gates.complete_for());
    for (name, value) in context.capped(Cap::Arguments, gate_items(text)) {
        let (shown, plain) = (Quoted(name), Shortened(name, 48));
        match (gates.named(name), near_miss(name, gates.known().iter().map(|gate| gate.name()))) {
            (Some(gate), _) if let Some(fix) = install.lacks(gate.releases()) => {
                say!(
                    context,
                    fault.doubtful_if(!is_sure),
                    "this release of {title} has no gate {plain}, and exits on one that it lacks",
                    "{fix}"
                );
            }
            (None, Some(near)) => say!(
                context,
                fault.doubtful_if(!is_sure),
                "{title} has no gate {shown}, and exits on one that it lacks",
                "write {near}"
            ),
            (None, None) if is_sure => {
                say!(context, fault, "{title} has no gate {shown}, and exits on one that it lacks", "remove it")
            }
            _ if value.and_then(boolean).is_none() => {
                say!(
                    context,
                    fault.doubtful_if(gates.complete_for().is_none()),
                    "the gate {shown} is not set to true or false, so {title} exits at start",
                    "write {plain}=true"
                );
            }
            _ => {}
        }
    }
}

//! Which parts of an object a profile's facts read, worked out when it is packed.

use crate::{Check, Condition, Constraint, Count, KindProfile, Paths, Pattern, Segment, Template, Text};

#[derive(Default)]
struct Reads<'p>(Vec<&'p Pattern>);

impl<'p> Reads<'p> {
    fn paths(&mut self, paths: &'p Paths) {
        self.0.extend(paths.patterns());
    }

    fn templates(&mut self, templates: impl IntoIterator<Item = &'p Template>) {
        templates.into_iter().flat_map(Template::paths).for_each(|paths| self.paths(paths));
    }

    fn count(&mut self, count: &'p Count) {
        self.templates(count.at_least.iter().chain(&count.at_most));
    }

    fn conditions(&mut self, conditions: impl IntoIterator<Item = &'p Condition>) {
        for condition in conditions {
            self.paths(&condition.path);
            condition.tests.iter().for_each(|test| self.check(test));
            condition.count.iter().for_each(|count| self.count(count));
        }
    }

    fn check(&mut self, check: &'p Check) {
        use Check::*;
        match check {
            Includes(one) | AtMost(one) | AtLeast(one) | Above(one) | Below(one) | NoLongerThan(one) => {
                self.templates([one])
            }
            OneOf(listed) | NoneOf(listed) | UsedBy(listed) => self.templates(listed),
            Selects(paths) | KeyOf(paths) => self.paths(paths),
            All(conditions) | Any(conditions) | Not(conditions) => self.conditions(conditions.as_slice()),
            Acyclic(keys) => {
                [&keys.name, &keys.depends_on, &keys.expression].into_iter().for_each(|paths| self.paths(paths))
            }
            Placeholders(form) => self.templates(&form.among),
            Count(count) => self.count(count),
            Name(name) => self.templates(&name.template),
            Required | Forbidden | Odd | Unique | Format(_) | Matches(_) | Version(_) | Ignored | Immutable
            | ImmutableOnceSet | NotRemovable | GrowOnly | NoDowngrade | Gate(_) | Flag(_) | Since(_)
            | ShippedAsVariable(_) | ShippedInVariable(_) | Architecture(_) | NodeName | PodSecurity(_) | Logic(_) => {}
        }
    }

    fn constraint(&mut self, fact: &'p Constraint) {
        self.paths(&fact.at);
        self.paths(&fact.path);
        self.check(&fact.check);
        self.conditions(fact.when.iter().chain(&fact.unless).chain(&fact.undo_when));
    }
}

fn may_reach_amounts(pattern: &Pattern) -> bool {
    let names_them =
        |key: &Text| matches!(&**key, "requests" | "limits") || key.to_ascii_lowercase().contains("resource");
    matches!(pattern.segments.last(), Some(Segment::EachValue))
        || pattern.segments.iter().any(|segment| match segment {
            Segment::Key(key) => names_them(key),
            Segment::AnyKeyOf(keys) => keys.iter().any(names_them),
            _ => false,
        })
}

fn label_read(pattern: &Pattern) -> Option<Text> {
    match &pattern.segments[..] {
        [Segment::Key(top), Segment::Key(second), rest @ ..] if (&**top, &**second) == ("metadata", "labels") => {
            Some(if let [Segment::Key(label), ..] = rest { label.clone() } else { "*".into() })
        }
        _ => None,
    }
}

impl KindProfile {
    pub(crate) fn work_out_what_it_reads(&mut self) {
        for fact in &mut self.constraints {
            let mut reads = Reads::default();
            reads.constraint(fact);
            let reads_amounts = matches!(fact.check, Check::Logic(_)) || reads.0.into_iter().any(may_reach_amounts);
            (fact.reads_amounts, fact.concern) = (reads_amounts, fact.check.concern());
        }
        let mut reads = Reads::default();
        self.constraints.iter().for_each(|fact| reads.constraint(fact));
        self.idle.iter().for_each(|part| reads.conditions(part.when.iter().chain(&part.unless)));
        self.sites.iter().for_each(|site| reads.conditions(site.when.iter().chain(&site.unless)));
        for pods in &self.pods {
            reads.paths(&pods.labels_from);
            reads.conditions(pods.when.iter().chain(&pods.unless));
        }
        self.labels_read = reads.0.into_iter().filter_map(label_read).collect();
    }
}

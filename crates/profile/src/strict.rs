//! What is asked of a built-in profile, beyond what any profile needs.

use crate::{CheckView, Concern, Constraint, KindProfile, Profile, View};

/// The sections of `operator` that findings name as their fact.
pub const OPERATOR_FACTS: [&str; 3] = ["flags", "kubernetes", "memory"];

fn problem_of(fact: View<Constraint>) -> Option<&'static str> {
    let (why, fix, concern) = (fact.why(), fact.fix(), fact.concern());
    let reads_no_text = matches!(
        fact.check(),
        CheckView::Required
            | CheckView::Includes(_)
            | CheckView::Count(_)
            | CheckView::Acyclic(_)
            | CheckView::Placeholders(_)
            | CheckView::Forbidden
            | CheckView::Ignored
            | CheckView::NotRemovable
            | CheckView::Gate(_)
            | CheckView::Flag(_)
            | CheckView::Since(_)
    );
    let problems = [
        (fact.id().is_empty() || OPERATOR_FACTS.contains(&fact.id()), "needs an id of its own"),
        (fact.source().is_empty(), "needs source"),
        (why.len() > 120 || why.contains(';'), "why takes 120 characters and no semicolon"),
        (fix.len() > 100, "fix takes 100 characters"),
        (reads_no_text && (fact.default().is_some() || fact.of_key()), "default and ofKey do nothing with this check"),
        (concern == Concern::Conditions && fact.default().is_some(), "default does nothing with this check"),
        (!concern.is_an_update() && !fact.undo_when().is_empty(), "undoWhen is for checks on updates"),
        (
            (concern == Concern::Conditions || matches!(fact.check(), CheckView::Matches(_)))
                && (why.is_empty() || fix.is_empty()),
            "this check needs why and fix",
        ),
    ];
    problems.into_iter().find_map(|(has_it, problem)| has_it.then_some(problem))
}

fn problems_between_objects(profile: View<Profile>, kind: View<KindProfile>) -> Vec<String> {
    let references =
        kind.references().iter().map(|fact| ("references", fact.id(), fact.source(), fact.why(), fact.fix()));
    let makes = kind.makes().iter().map(|fact| ("makes", fact.id(), fact.source(), "", ""));
    let mut taken: Vec<&str> =
        kind.constraints().iter().map(|fact| fact.id()).chain(profile.retired().iter()).collect();
    let mut found = Vec::new();
    for (section, id, source, why, fix) in references.chain(makes) {
        let problems = [
            (id.is_empty() || OPERATOR_FACTS.contains(&id) || taken.contains(&id), "needs an id of its own"),
            (source.is_empty(), "needs source"),
            (why.len() > 120 || why.contains(';'), "why takes 120 characters and no semicolon"),
            (fix.len() > 100, "fix takes 100 characters"),
        ];
        let problems = problems.into_iter().filter(|(has_it, _)| *has_it);
        found.extend(problems.map(|(_, problem)| format!("{}: {section} {id}: {problem}", kind.kind())));
        taken.push(id);
    }
    found
}

impl View<'_, Profile> {
    /// Every fault. The profile must have been packed with its sources.
    pub fn lint_as_built_in(self) -> Vec<String> {
        let mut problems: Vec<String> = self.lint(None).err().into_iter().collect();
        if self.upstream().is_none() || self.extends().is_some() {
            problems.push("a built-in profile says where it was read, under upstream, and extends no other".into());
        }
        for kind in self.kinds().iter() {
            let name = kind.kind();
            if kind.source().is_empty() || kind.plural().is_empty() {
                problems.push(format!("{name}: needs source and plural"));
            }
            problems.extend(problems_between_objects(self, kind));
            for (index, fact) in kind.constraints().iter().enumerate() {
                let id = fact.id();
                let is_taken = self.retired().contains(id)
                    || kind.constraints().iter().take(index).any(|earlier| earlier.id() == id);
                let problem = problem_of(fact).or(is_taken.then_some("its id is taken"));
                problems.extend(problem.map(|problem| format!("{name}: constraints[{index}] {id}: {problem}")));
            }
        }
        if let Some(operator) = self.operator() {
            let mut sources = (operator.kubernetes().iter().map(|window| window.source()))
                .chain(operator.ships().iter().map(|shipped| shipped.source()))
                .chain([operator.source()])
                .chain(operator.watch().map(|watch| watch.source()))
                .chain(operator.flags().map(|flags| flags.source()))
                .chain(operator.gates().map(|gates| gates.source()))
                .chain(operator.install_modes().map(|modes| modes.source()))
                .chain(operator.memory().map(|floor| floor.source()));
            problems.extend(sources.any(str::is_empty).then(|| "operator: each fact needs source".into()));
        }
        problems
    }
}

impl<'a> View<'a, Profile> {
    /// Each id that the settings may name after this profile's name, some more than once.
    pub fn fact_ids(self) -> impl Iterator<Item = &'a str> {
        let own = self.kinds().iter().flat_map(|kind| kind.constraints().iter()).map(|fact| fact.id());
        let own = own.chain(self.kinds().iter().flat_map(|kind| kind.references().iter()).map(|fact| fact.id()));
        let own = own.chain(self.kinds().iter().flat_map(|kind| kind.makes().iter()).map(|fact| fact.id()));
        let of_operator = self.operator().into_iter().flat_map(|_| OPERATOR_FACTS);
        own.filter(|id| !id.is_empty()).chain(of_operator).chain(self.retired().iter())
    }
}

//! What the types alone can't say about a sound reference.

use crate::lint::{Outcome, condition, conditions, each, ensure, kebab_case};
use crate::{Making, NameForm, Part, Patterns, PieceView, Reference, SegmentView, View};

fn is_in_the_target(paths: Patterns) -> bool {
    paths.iter().all(|pattern| matches!(pattern.split_first(), Some((SegmentView::Target, _))))
}

pub fn lint_reference(fact: View<Reference>) -> Outcome {
    kebab_case(fact.id())?;
    conditions(fact.when(), fact.unless())?;
    each("where", fact.only_where(), condition)?;
    each("requires", fact.requires(), condition)?;
    each("anyNamespaceWhen", fact.any_namespace_when(), condition)?;
    ensure(!fact.to().is_empty(), "to: must name a kind")?;
    let ways = [fact.path(), fact.selector(), fact.selected_by()].iter().filter(|paths| !paths.is_empty()).count();
    ensure(ways <= 1, "path: give only one of path, selector and selectedBy")?;
    ensure(ways == 1 || !fact.only_where().is_empty(), "path: give path, selector, selectedBy or where")?;
    let shapes_a_name = fact.name().is_some()
        || fact.default().is_some()
        || fact.form() != NameForm::Name
        || !fact.name_at().is_empty();
    ensure(!shapes_a_name || !fact.path().is_empty(), "path: name, default, form and nameAt need it")?;
    ensure(is_in_the_target(fact.name_at()), "nameAt: must start with $target")?;
    ensure(is_in_the_target(fact.selected_by()), "selectedBy: must start with $target")?;
    ensure(
        fact.namespace_selector().is_empty()
            || is_in_the_target(fact.namespace_selector()) != fact.selected_by().is_empty(),
        "namespaceSelector: starts with $target beside selectedBy, and nowhere else",
    )?;
    let selectors = fact.or_selects_namespace();
    ensure(
        is_in_the_target(selectors) && (selectors.is_empty() || !fact.requires().is_empty()),
        "orSelectsNamespace: starts with $target, and needs requires",
    )?;
    ensure(fact.total().is_none_or(|total| is_in_the_target(total.of())), "total.of: must start with $target")?;
    let has_conditions = !fact.requires().is_empty() || fact.total().is_some() || ways == 0;
    ensure(!has_conditions || !fact.why().is_empty(), "why: is needed, since no message can be made from conditions")?;
    each("has", fact.has(), lint_part)
}

fn lint_part(part: View<Part>) -> Outcome {
    ensure(part.path().is_empty() == part.value().is_some(), "path: give either path or value")?;
    ensure(part.among().is_empty() == part.is().is_some(), "is: give either is or among")?;
    ensure(is_in_the_target(part.among()), "among: must start with $target")?;
    ensure(part.among().is_empty() || !part.called().is_empty(), "called: is needed beside among")
}

pub fn lint_making(fact: View<Making>) -> Outcome {
    kebab_case(fact.id())?;
    conditions(fact.when(), fact.unless())?;
    ensure(!fact.kind().is_empty() && !fact.names().is_empty(), "names: give a kind and at least one name")?;
    let has_an_inner_star = fact.names().iter().any(|name| {
        name.pieces().iter().rev().enumerate().any(|(from_the_end, piece)| match piece {
            PieceView::Literal(text) if from_the_end == 0 => text.trim_end_matches('*').contains('*'),
            PieceView::Literal(text) => text.contains('*'),
            _ => false,
        })
    });
    ensure(!has_an_inner_star, "names: a * may stand only at the end")
}

//! Tasks that wait for each other in a circle.

use cr_preflight_profile::{Dependencies, Rule, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Quoted, is_templated};
use rustc_hash::FxHashMap;

use super::applied::Applied;
use crate::rules::At;

/// Where a task names another, and that one's position in the list.
type Edge<'a> = (Field<'a>, usize);

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Unvisited,
    OnTheTrail,
    Finished,
}

pub fn acyclic<'a>(applied: &Applied<'_, 'a>, keys: View<'a, Dependencies>) {
    applied.each_set(&mut |list| {
        let name_of = |task| applied.scope.at(task).first_set(keys.name()).and_then(Field::str);
        let (tasks, names): (Vec<_>, Vec<_>) = list.items().filter_map(|task| Some((task, name_of(task)?))).unzip();
        let mut positions = FxHashMap::default();
        for (position, name) in names.iter().enumerate() {
            // Which of two namesakes is meant can't be told.
            positions.entry(*name).and_modify(|known| *known = None).or_insert(Some(position));
        }
        let position_of = |name: &str| positions.get(name).copied().flatten();
        let edges = tasks.iter().map(|task| edges(applied, keys, *task, &position_of)).collect();
        each_circle(edges, &mut |(field, awaited), waiting| {
            let fault = Rule::OperatorRefusesValue.at(field);
            let (task, other) = (Quoted(names[waiting]), Quoted(names[awaited]));
            match waiting == awaited {
                true => say!(applied, fault, "{task} depends on itself", "remove this dependency"),
                false => say!(
                    applied,
                    fault,
                    "{task} depends on {other}, which in turn waits for {task}",
                    "remove one dependency of the circle"
                ),
            }
        });
    });
}

fn edges<'a>(
    applied: &Applied<'_, 'a>,
    keys: View<'a, Dependencies>,
    task: Field<'a>,
    position_of: &dyn Fn(&str) -> Option<usize>,
) -> Vec<Edge<'a>> {
    let (scope, mut edges) = (applied.scope.at(task), Vec::new());
    let text_of = |field: Field<'a>| field.str().filter(|text| !is_templated(text));
    scope.each_present(keys.depends_on(), &mut |field| {
        edges.extend(text_of(field).and_then(position_of).map(|awaited| (field, awaited)));
    });
    scope.each_present(keys.expression(), &mut |field| {
        let words = text_of(field).unwrap_or_default().split(|c: char| c.is_whitespace() || "&|!()".contains(c));
        let names = words.filter_map(|word| word.split('.').next());
        edges.extend(names.filter_map(position_of).map(|awaited| (field, awaited)));
    });
    edges.dedup_by_key(|(_, awaited)| *awaited);
    edges
}

/// Visits each edge that closes a circle, with the task that has it. A chain may be too long for recursion.
fn each_circle<'a>(mut edges: Vec<Vec<Edge<'a>>>, visit: &mut dyn FnMut(Edge<'a>, usize)) {
    let mut progress = vec![Progress::Unvisited; edges.len()];
    for first in 0..edges.len() {
        let mut trail = vec![first];
        while let Some(&task) = trail.last() {
            progress[task] = Progress::OnTheTrail;
            match edges[task].pop() {
                Some(edge) if progress[edge.1] == Progress::OnTheTrail => visit(edge, task),
                Some((_, next)) if progress[next] == Progress::Unvisited => trail.push(next),
                Some(_) => {}
                None => {
                    progress[task] = Progress::Finished;
                    trail.pop();
                }
            }
        }
    }
}

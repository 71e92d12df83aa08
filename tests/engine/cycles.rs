//! Tasks that depend on each other by name.

use crate::support::{Request, SILENT, create, widget};

fn tasks(list: &str) -> Request {
    let check = "{acyclic: {name: .name, dependsOn: '.after[]', expression: .depends}}";
    let constraint = format!("{{path: spec.tasks, check: {check}}}");
    let kind = format!("{{group: example.com, kind: Widget, versions: [v1], constraints: [{constraint}]}}");
    create(widget(&format!("tasks: [{list}]"))).settings(&format!("profiles: [{{name: widgets, kinds: [{kind}]}}]"))
}

#[test]
fn a_circle_is_denied_once_where_it_closes() {
    for (list, path) in [
        ("{name: a, after: [a]}", "[0].after[0]"),
        ("{name: a, after: [c]}, {name: b, after: [x, a]}, {name: c, after: [b]}", "[1].after[1]"),
        ("{name: a, after: [b]}, {name: b, depends: '!(a.Failed||a.Errored) && c'}", "[1].depends"),
    ] {
        assert_eq!(tasks(list).findings(), [format!("deny spec.tasks{path} operator-refuses-value")], "{list}");
    }
    let text = tasks("{name: a, after: [b]}, {name: b, after: [a]}").text();
    assert!(text.contains(r#""b" depends on "a", which in turn waits for "b""#), "{text}");
}

#[test]
fn what_only_looks_like_a_circle_passes() {
    for list in [
        "{name: d, after: [b, c]}, {name: b, after: [a]}, {name: c, after: [a]}, {name: a}",
        "{name: a}, {name: Failed, depends: a.Failed}",
        "{name: a}, {name: a, after: [a]}",
        "{name: a, depends: '{{ a }}'}, 5, {after: [a]}",
    ] {
        assert_eq!(tasks(list).findings(), SILENT, "{list}");
    }
}

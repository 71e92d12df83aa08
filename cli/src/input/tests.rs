//! The expected values are what kubectl 1.34 makes of the same text (`kubectl annotate --local -o json`).

use cr_preflight_policy::Step;
use serde_json::{Value, json};

use super::source::Source;
use super::{Resource, document, unpack};

const HEAD: &str = "apiVersion: example.com/v1\nkind: Widget\n";
const JSON_HEAD: &str = r#"{"apiVersion":"example.com/v1","kind":"Widget","v":"#;

/// Each object, or `LINE:COLUMN: message`.
fn read(text: &str) -> Vec<Result<Resource, String>> {
    let documents = document::read(&Source::new(String::new(), text.to_owned()));
    let resources = documents
        .into_iter()
        .flat_map(|parsed| parsed.map_or_else(|bad| vec![Err(bad)], |(document, value)| unpack(document, value)));
    resources
        .map(|read| read.map_err(|bad| format!("{}: {}", &bad.place.unwrap().to_string()[1..], bad.message)))
        .collect()
}

fn values(text: &str) -> Value {
    read(text).into_iter().map(|read| read.unwrap().object["v"].take()).collect()
}

fn refusal(text: &str) -> String {
    read(text).into_iter().find_map(Result::err).unwrap_or_else(|| panic!("accepted: {text}"))
}

#[track_caller]
fn assert_reads(table: &[(&str, Value)]) {
    for (yaml, expected) in table {
        assert_eq!(values(&format!("{HEAD}v: {yaml}\n")), json!([expected]), "{yaml}");
    }
}

#[test]
fn scalars_follow_yaml_1_1() {
    assert_reads(&[
        (
            "[yes, Y, on, TRUE, no, n, Off, yEs, 'yes']",
            json!([true, true, true, true, false, false, false, "yEs", "yes"]),
        ),
        ("[~, Null, nULL, '']", json!([null, null, "nULL", ""])),
        (
            "[0644, 0o644, -0644, 0648, 08, 0x1F, 0b101, 1_000, +12, 0]",
            json!([420, 420, -420, 648, 8, 31, 5, 1000, 12, 0]),
        ),
        ("[1.0, 1.50, .5, 5., 1e3, 12e03, -0.0]", json!([1, 1.5, 0.5, 5, 1000, 12000, 0])),
        ("[9223372036854775807, 9223372036854775808]", json!([i64::MAX, 9.223372036854776e18])),
        (
            "[1e, 1e400, 0x, _1, 1Gi, 1.2.3, inf, +inf]",
            json!(["1e", "1e400", "0x", "_1", "1Gi", "1.2.3", "inf", "+inf"]),
        ),
        ("[1:30, 2001-01-01, 2001-01-01T10:00:00Z]", json!(["1:30", "2001-01-01", "2001-01-01T10:00:00Z"])),
        (
            "[!!str 12, !!int '12', !!float 1, !!bool 'yes', !!binary aGk=, !own 12]",
            json!(["12", 12, 1, true, "hi", "12"]),
        ),
    ]);
}

#[test]
fn keys_become_text_and_the_last_one_counts() {
    assert_reads(&[
        (
            "{1: a, 1.5: b, yes: c, 0x10: d, 2001-01-01: e}",
            json!({"1": "a", "1.5": "b", "true": "c", "16": "d", "2001-01-01": "e"}),
        ),
        ("{a: {x: 1}, a: {z: 2}}", json!({"a": {"z": 2}})),
    ]);
}

#[test]
fn a_merge_replaces_the_keys_above_it() {
    assert_reads(&[
        ("{<<: {a: 2, b: 3}, a: 1}", json!({"a": 1, "b": 3})),
        ("{a: 1, <<: {a: 2, b: 3}}", json!({"a": 2, "b": 3})),
        ("{<<: [{a: 1}, {a: 2, b: 2}]}", json!({"a": 1, "b": 2})),
        ("{'<<': {a: 1}}", json!({"<<": {"a": 1}})),
        ("[&base {a: 1}, *base, {<<: *base, b: 2}]", json!([{"a": 1}, {"a": 1}, {"a": 1, "b": 2}])),
    ]);
}

#[test]
fn a_stream_may_mix_yaml_json_and_empty_documents() {
    let helm =
        format!("---\n# Source: a.yaml\n---   # none\n{HEAD}v: 1\n---\nnull\n---\n\u{feff}{HEAD}v: 2\n...\n---\n");
    assert_eq!(values(&helm), json!([1, 2]));
    assert_eq!(values(&helm.replace('\n', "\r\n")), json!([1, 2]));
    assert_eq!(
        values(&format!("\t{JSON_HEAD}\t1.0}}{JSON_HEAD}\"\\ud83d\\ude00\"}}\n---\n{HEAD}v: 3")),
        json!([1, "😀", 3])
    );
    assert_eq!(values(&format!("{JSON_HEAD}[yes, 0644,]}}")), json!([[true, 420]]));
}

#[test]
fn lists_are_unpacked() {
    assert_eq!(
        values(&format!("apiVersion: v1\nkind: List\nitems:\n- {JSON_HEAD}1}}\n- {JSON_HEAD}2}}")),
        json!([1, 2])
    );
    assert_eq!(values("apiVersion: v1\nkind: List\nitems:\n"), json!([]));
    assert_eq!(values("apiVersion: example.com/v1\nkind: AllowList\nv: 1"), json!([1]));
    let typed = read("apiVersion: v1\nkind: NodeList\nitems: [{v: 1}]").remove(0).unwrap();
    assert_eq!(typed.object, json!({"apiVersion": "v1", "kind": "Node", "v": 1}));
}

#[test]
fn what_kubectl_refuses_or_drops_is_named_with_its_line() {
    let table = [
        ("v: .inf", "3:4: .inf is a number"),
        ("v: !!int abc", "3:10: this is not a !!int"),
        ("v: {~: a}", "3:5: a key must be"),
        ("v: {{ .Values.x }}", "helm template"),
        ("v: {<<: 1}", "3:5: << takes a map"),
        ("v: &x [*x]", "3:8: this alias stands inside"),
        ("v: &x 1\n---\nv: *x", "5:4: not valid YAML"),
        ("v:\n\ta: 1", "tab"),
        ("v: a\u{1b}b", "3:5: YAML can't hold the control character U+001B"),
        ("v:\u{a0}1\nw: 2", "no-break space"),
        ("v:\n\u{a0}\u{a0}w: 2", "4:1: this key is not indented as it seems. There is a no-break space"),
        ("```", "Markdown fence"),
        ("---\n// a widget\n{\"a\": 1}", "no // or /* comments"),
        ("kind: Widget.", "3:1: no kind has the character '.'"),
        ("--- {}", "3:1: kubectl allows only a comment"),
        ("...\nv: 1", "4:1: kubectl would drop this document"),
        ("---\nhello", "4:1: not a Kubernetes object"),
        ("items: 1", "3:1: kubectl takes this for a list"),
        ("items: [{kind: List}]", "can't read a List inside"),
        ("metadata:\n  labels: {version: 1.0}", "4:12: the values of metadata.labels must be text"),
        ("metadata: {name: 12}", "3:12: metadata.name must be text"),
    ];
    for (yaml, expected) in table {
        let refusal = refusal(&format!("{HEAD}{yaml}\n"));
        assert!(refusal.contains(expected), "{yaml}: {refusal}");
    }
}

#[test]
fn what_only_kubectls_parser_takes_is_read() {
    assert_reads(&[
        ("[kubectl, apply, -f, -]", json!(["kubectl", "apply", "-f", "-"])),
        ("[-, {a: -}, x, -]", json!(["-", {"a": "-"}, "x", "-"])),
        (r#"["it\'s \"é\" \\'", 'a\', "\'"]"#, json!(["it's \"é\" \\'", "a\\", "'"])),
        ("[\n\ta,\n\tb\n]", json!(["a", "b"])),
        ("\n  w: [\n\t'a',\n\t\t'b'\n\t]", json!({"w": ["a", "b"]})),
        ("[a,\n\t\n\t# c\n  b]", json!(["a", "b"])),
        ("1\n  \t\nw: 2", json!(1)),
        ("1\n  \t# c\nw: 2", json!(1)),
        ("\n  a: 1\n   \t\n  w: 2", json!({"a": 1, "w": 2})),
        ("|\n  a\n  \t\n  \tb", json!("a\n\t\n\tb\n")),
        ("\"a\n\t\n  b\"", json!("a\nb")),
    ]);
}

#[test]
fn tabs_that_kubectl_refuses_are_refused() {
    let table = [
        "v: 1\n\t\nw: 2",
        "v: '1'\n  \t\nw: 2",
        "v: 1\n\t# c\nw: 2",
        "v:\n  \t# c\n  w: 2",
        "v:\n  a: 1\n  \t\n  w: 2",
        "v: 1 # a\n\t\nw: 1",
        "v: [a\n\t\n  ]",
        "v: |\n  a\n\t\n  b",
        "v:\n  a: 1\n\tb: 2",
    ];
    for yaml in table {
        assert!(refusal(&format!("{HEAD}{yaml}\n")).contains("tab"), "{yaml}");
    }
}

#[test]
fn a_bad_document_hides_no_other() {
    let read = read(&format!("{HEAD}---\nv: [\n---\n{HEAD}"));
    assert_eq!(read.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn depth_and_aliases_are_bounded() {
    let doubling: String = (1..60).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    assert!(refusal(&format!("{HEAD}a0: &a0 x\n{doubling}")).contains("aliases expand"));
    let (open, close) = ("[".repeat(150), "]".repeat(150));
    let deep = [
        format!("{HEAD}v: {}", "[".repeat(100_000)),
        format!("{HEAD}v:\n{}", "- ".repeat(100_000)),
        format!("{JSON_HEAD}{}", "{\"a\":".repeat(100_000)),
        format!("{HEAD}a: &a {open}{close}\nb: {open}*a{close}"),
    ];
    for text in deep {
        assert!(refusal(&text).contains("more than 200 levels"), "{}", refusal(&text));
    }
}

#[test]
fn a_field_is_placed_where_it_is_written() {
    let yaml = format!(
        "# é\n{HEAD}base: &base\n  size: 1Gi\nspec:\n  <<: *base\n  é: [a, {{b: 1}}]\n  twice: 1\n  twice: 2\n"
    );
    let json = "{\"kind\": \"List\", \"items\": [\n\t{\"apiVersion\": \"v1\", \"kind\": \"W\",\n\t\t\"spec\": {\"size\": 1}}]}";
    let key = |key: &str| Step::Key(key.into());
    let table = [
        (&*yaml, vec![], ":2:1", "apiVersion: example.com/v1"),
        (&yaml, vec![key("spec"), key("size")], ":5:3", "size: 1Gi"),
        (&yaml, vec![key("spec"), key("é"), Step::Index(1), key("b")], ":8:11", "b: 1"),
        (&yaml, vec![key("spec"), key("twice")], ":10:3", "twice: 2"),
        (&yaml, vec![key("spec"), key("absent"), key("too")], ":6:1", "spec"),
        (json, vec![key("spec"), key("size")], ":3:12", "\"size\": 1"),
    ];
    for (text, steps, position, marked) in table {
        let place = read(text).remove(0).unwrap().place_of(&steps);
        assert_eq!((&*place.to_string(), &*place.excerpt().marked), (position, marked));
    }
}

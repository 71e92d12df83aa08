//! Files, folders and exit statuses.

use std::fs::File;

use serde_json::json;

use crate::{Folder, OVER_LIMIT, OVER_LIMIT_FINDING, sound};

#[test]
fn a_denial_shows_its_line_and_exits_1() {
    let run = Folder::with(&[("db.yaml", OVER_LIMIT)]).run("check db.yaml");
    run.ends(
        1,
        &[
            "error: spec.resources.requests.memory: 2Gi is above the limit of 1Gi",
            "[request-over-limit]\n --> db.yaml:8:7\n  |\n8 |       memory: 2Gi\n  |       ^^^^^^^^^^^ Widget db\n",
            "Checked by shape search alone: 1 Widget (example.com/v1)\n1 object: 0 admitted, 1 denied, 0 warnings\n",
        ],
    );
    assert!(!run.stdout.contains('\u{1b}'), "colour in a pipe");
    assert_eq!(run.stderr, "");
}

#[test]
fn warnings_exit_0() {
    let folder = Folder::with(&[]);
    folder
        .pipe(&OVER_LIMIT.replace("2Gi", "512m"), "check -")
        .ends(0, &["warning: ", "<stdin>:8:7", "1 admitted, 0 denied, 1 warning"]);
}

#[test]
fn the_summary_tells_profiles_from_shape_search() {
    let postgres = sound().replace("example.com", "postgresql.cnpg.io").replace("Widget", "Cluster");
    let run = Folder::with(&[("a.yaml", &postgres), ("b.yaml", &sound())]).run("check .");
    assert!(run.stdout.contains(
        "Checked with a profile: 1 Cluster (postgresql.cnpg.io/v1)\nChecked by shape search alone: 1 Widget"
    ));
    Folder::with(&[])
        .pipe(&postgres.replace("Cluster", "cluster"), "check -")
        .ends(2, &["this kind is written Cluster"]);
}

#[test]
fn a_bad_file_exits_2_and_the_others_are_still_checked() {
    let folder = Folder::with(&[("a.yaml", "apiVersion: v1\nkind: Pod\nspec: a: b\n"), ("b.yaml", OVER_LIMIT)]);
    folder
        .run("check . missing.yaml")
        .ends(2, &["a.yaml:3:", "missing.yaml: can't be read", "b.yaml:8:7", "1 denied", "2 errors in the input"]);
}

#[test]
fn a_folder_may_hold_other_files_but_a_named_file_must_be_a_manifest() {
    let folder = Folder::with(&[
        ("app/db.YML", &sound()),
        ("app/README.md", OVER_LIMIT),
        ("app/package.json", "{\"name\": \"app\", // not even JSON\n\"a\": [}"),
        ("app/.hidden/db.yaml", OVER_LIMIT),
        ("app/chart/Chart.yaml", "apiVersion: v2\nname: chart\n"),
        ("app/chart/values.yaml", "replicas: 1\n"),
        ("app/chart/templates/db.yaml", "apiVersion: v1\nkind: Pod\n{{- if .Values.x }}\n"),
        (
            "app/prod/kustomization.yaml",
            "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\npatches: [{path: patch.yaml}]",
        ),
        ("app/prod/patch.yaml", OVER_LIMIT),
    ]);
    folder.run("check app").ends(
        0,
        &["4 files with no Kubernetes object", "1 Helm template", "2 Kustomize files", "1 object: 1 admitted"],
    );
    folder.run("check app app/chart/values.yaml").ends(2, &["values.yaml:1:1", "not a Kubernetes object"]);
    folder.run("check app app/prod/patch.yaml ./app/db.YML").ends(1, &["2 objects"]);
    folder.write("app/typo.yaml", OVER_LIMIT.replace("apiVersion", "apiversion"));
    folder.run("check app").ends(2, &["typo.yaml:1:1", "has no apiVersion"]);
}

#[test]
fn each_way_to_save_a_file_gives_the_same_finding_at_the_same_place() {
    let text = format!("# é\n{OVER_LIMIT}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(bytes).collect()
    };
    let saved: [Vec<u8>; 6] = [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"# \xe9\n", OVER_LIMIT.as_bytes()].concat(),
    ];
    let folder = Folder::with(&[]);
    for bytes in saved {
        folder.write("db.yaml", bytes);
        assert_eq!(folder.findings("db.yaml"), [OVER_LIMIT_FINDING]);
        let location = json!({"file": "db.yaml", "line": 9, "column": 7, "endColumn": 18});
        assert_eq!(folder.report("db.yaml")["objects"][0]["findings"][0]["location"], location);
    }
}

#[test]
fn a_place_in_a_long_line_keeps_its_column() {
    let head = format!(
        r#"{{"apiVersion":"example.com/v1","kind":"Widget","spec":{{"image":"app","pad":"{}","resources":{{"limits":{{"#,
        "é".repeat(5000)
    );
    let run = Folder::with(&[("db.json", &format!(r#"{head}"cpu":1,"memory":"1GB"}}}}}}}}"#))]).run("check db.json");
    run.ends(1, &[&format!("db.json:1:{}", head.chars().count() + 9), r#""memory":"1GB""#]);
    assert!(run.stdout.len() < 1000);
}

#[test]
fn an_empty_pipe_is_an_error_but_an_empty_list_is_not() {
    let folder = Folder::with(&[]);
    folder.pipe("", "check -").ends(2, &["it is empty"]);
    folder.pipe("apiVersion: v1\nkind: List\nitems: []\n", "check -").ends(0, &["0 objects"]);
    folder.pipe(OVER_LIMIT, "check - --old -").ends(2, &["only once"]);
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let folder = Folder::with(&[]);
    File::create(folder.0.path().join("big.yaml")).unwrap().set_len((256 << 20) + 1).unwrap();
    folder.run("check big.yaml").ends(2, &["larger than 256 MiB"]);
}

#[test]
fn an_object_past_the_modules_depth_is_denied_as_the_module_denies_it() {
    let deep = format!("{}  deep: {}{}\n", sound(), "[".repeat(150), "]".repeat(150));
    Folder::with(&[("db.yaml", &deep)]).run("check db.yaml").ends(1, &["[unreadable-request]"]);
}

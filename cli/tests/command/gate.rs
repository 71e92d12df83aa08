//! What makes a run fail: exclusions, comments, the baseline and the file of options.

use crate::{CRDS, Folder, OVER_LIMIT, OVER_LIMIT_FINDING, sound};

#[test]
fn exclude_takes_names_paths_and_globs() {
    let folder = Folder::with(&[("apps/tests/a.yaml", OVER_LIMIT)]);
    for pattern in ["tests", "tests/", "apps/tests", "./apps", "*.yaml", "apps/**/a.yaml", "**/tests/**"] {
        folder.run(&format!("check . --exclude {pattern}")).ends(0, &["1 excluded file"]);
    }
    for pattern in ["test", "/tests", "apps/*.yaml"] {
        folder.run(&format!("check . --exclude {pattern}")).ends(1, &[]);
    }
    folder.run("check apps/tests/a.yaml --exclude tests").ends(1, &[]);
    folder.run("check . --exclude [").ends(2, &["--exclude"]);
}

#[test]
fn warnings_fail_on_request() {
    let folder = Folder::with(&[("a.yaml", &OVER_LIMIT.replace("2Gi", "512m")), ("b.yaml", &sound())]);
    folder.run("check a.yaml").ends(0, &[]);
    folder.run("check a.yaml --fail-on warning").ends(1, &["1 warning"]);
    folder.run("check b.yaml --fail-on warning").ends(0, &[]);
}

#[test]
fn a_comment_silences_one_line() {
    let table = [
        ("memory: 2Gi # cr-preflight: ignore", 0),
        ("memory: 2Gi #cr-preflight: ignore wrong-type, request-over-limit -- a test", 0),
        ("# cr-preflight: ignore request-over-limit\n      memory: 2Gi", 0),
        ("memory: 2Gi # cr-preflight: ignore wrong-type", 1),
        ("memory: 2Gi # cr-preflight: ignored", 1),
        ("cpu: 1 # cr-preflight: ignore\n      memory: 2Gi", 1),
        ("# cr-preflight: ignore\n      cpu: 1\n      memory: 2Gi", 1),
    ];
    for (lines, status) in table {
        for ending in ["\n", "\r\n"] {
            let folder = Folder::with(&[("a.yaml", &OVER_LIMIT.replace("memory: 2Gi", lines).replace('\n', ending))]);
            folder.run("check .").ends(status, if status == 0 { &["1 silenced"] } else { &[] });
        }
    }
}

#[test]
fn a_baseline_lets_only_new_findings_fail() {
    let folder = Folder::with(&[("a.yaml", OVER_LIMIT)]);
    folder.run("check . --baseline known.json").ends(2, &["--write-baseline"]);
    folder.run("check . --baseline known.json --write-baseline").ends(0, &["1 in the baseline"]);
    folder.write("a.yaml", format!("# moved down\n{OVER_LIMIT}"));
    folder.run("check a.yaml --baseline known.json").ends(0, &["1 in the baseline"]);
    folder.write("a.yaml", format!("{OVER_LIMIT}---\n{}", OVER_LIMIT.replace("name: db", "name: new")));
    folder.run("check . --baseline known.json").ends(1, &["Widget new", "1 denied"]);
    folder.write("a.yaml", sound());
    folder.run("check . --baseline known.json").ends(0, &["1 of the baseline's findings are gone"]);
    folder.run("check . --baseline a.yaml --write-baseline").ends(2, &["was not replaced"]);
    folder.write("known.json", r#"{"version": 2}"#);
    folder.run("check . --baseline known.json").ends(2, &["version 1"]);
}

#[test]
fn a_broken_baseline_is_told_with_its_cause() {
    let folder = Folder::with(&[("a.yaml", OVER_LIMIT)]);
    let table = [
        (r#"{"version": 1, "findings": [],}"#, "trailing comma"),
        (r#"{"version": 1, "findings": [{"file": "a.yaml"}]}"#, "missing field `object` at line 1"),
        ("[]", "no list of findings"),
        ("{\"findings\": [\n<<<<<<< HEAD\n", "merge conflict at line 2"),
    ];
    for (baseline, cause) in table {
        folder.write("known.json", baseline);
        folder.run("check a.yaml --baseline known.json").ends(2, &[cause]);
    }
    folder.run("check a.yaml --baseline known.json --write-baseline").ends(0, &["1 in the baseline"]);
}

#[test]
fn the_hooks_check_the_configured_paths_or_else_everything() {
    let hooks: serde_json::Value = serde_saphyr::from_str(include_str!("../../../.pre-commit-hooks.yaml")).unwrap();
    for hook in crate::items(&hooks) {
        let arguments = crate::text(&hook["entry"]).strip_prefix("cr-preflight ").unwrap();
        let folder = Folder::with(&[("apps/a.yaml", &sound()), ("drafts/a.yaml", OVER_LIMIT)]);
        folder.run(arguments).ends(1, &["2 objects"]);
        folder.write(".cr-preflight.yaml", "paths: [apps]");
        folder.run(arguments).ends(0, &["1 object"]);
    }
}

#[test]
fn the_stored_options_and_baseline_are_still_read() {
    let folder = Folder::with(&[
        (".cr-preflight.yaml", include_str!("../../../tests/stored/config-1.yaml")),
        ("ci/baseline.json", include_str!("../../../tests/stored/baseline-1.json")),
        ("ci/settings.yaml", "cpu: {defaultRequest: 100m}"),
        ("ci/old.yaml", &sound().replace("name: db", "name: other")),
        ("ci/dump.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: team-a}}"),
        ("ci/crds.yaml", &CRDS.replace("example.com", "example.org")),
        ("apps/db.yaml", OVER_LIMIT),
        ("apps/drafts/db.yaml", OVER_LIMIT),
        ("apps/db.example.yaml", OVER_LIMIT),
    ]);
    folder
        .run("check")
        .ends(1, &["Defaults for Widget team-a/db", "2 excluded files", "1 in the baseline", "0 denied"]);
    folder.run("check --fail-on denial").ends(0, &[]);
    assert_eq!(folder.findings("apps --no-config"), [OVER_LIMIT_FINDING; 3]);
}

#[test]
fn the_options_file_reaches_nothing_outside_the_repository() {
    let folder = Folder::with(&[("repo/a.yaml", &sound()), ("outside.yaml", "{}")]);
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.0.path().join("repo/link")).unwrap();
    let table = [
        ("allowPlugins: true", "only on the command line"),
        ("allowRemote: true", "only on the command line"),
        ("schemaCache: /tmp", "only on the command line"),
        ("fix: true", "only on the command line"),
        ("schemaLocation: https://schemas.invalid", "only name a folder"),
        ("settings: ../outside.yaml", "outside the repository"),
        ("baseline: missing/../../new.json", "outside the repository"),
        #[cfg(unix)]
        ("baseline: link/new.json", "outside the repository"),
        ("exlude: [a]", "unknown field `exlude`"),
        ("failOn: sometimes", ".cr-preflight.yaml:1:1"),
        ("version: 2", "version 1"),
    ];
    for (config, message) in table {
        folder.write("repo/.cr-preflight.yaml", config);
        folder.run("check repo --write-baseline").ends(2, &[message]);
    }
    assert!(!folder.0.path().join("new.json").exists());
}

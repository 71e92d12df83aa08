//! `--fix` and `--diff`.

use std::fs;

use crate::repository::{pod, pod_with_memory};
use crate::{Folder, items, sound, text};

fn read(folder: &Folder, name: &str) -> Vec<u8> {
    fs::read(folder.0.path().join(name)).unwrap()
}

#[track_caller]
fn assert_mends(before: &str, after: &str, options: &str) {
    for ending in ["\n", "\r\n"] {
        let folder =
            Folder::with(&[("a.yaml", &before.replace('\n', ending)), ("s.yaml", "memory: {defaultLimit: 1Gi}")]);
        for _ in 0..2 {
            let run = folder.run(&format!("check a.yaml --fix{options}"));
            let mended = String::from_utf8(read(&folder, "a.yaml")).unwrap();
            assert!(mended == after.replace('\n', ending), "{before}\nbecame\n{mended}\n{}{}", run.stdout, run.stderr);
        }
    }
}

#[test]
fn edits_keep_comments_layout_and_line_ends() {
    let table = [
        ("resources: {limits: {memory: 1GB}} # é", "resources: {limits: {memory: 1Gi}} # é"),
        ("resources: {limits: {memory:   '1GB' }}", "resources: {limits: {memory:   '1Gi' }}"),
        (
            "env: [{name: A, value: 1.10}, {name: B, value: yes}]",
            "env: [{name: A, value: \"1.10\"}, {name: B, value: \"yes\"}]",
        ),
        ("ports:\n    - containerPort: \"80\" # web", "ports:\n    - containerPort: 80 # web"),
        (
            "resources:\n      # why\n      limts:\n        memory: 1GB",
            "resources:\n      # why\n      limits:\n        memory: 1Gi",
        ),
        (
            "resources:\n      limits: &a {memory: 1GB}\n      requests: *a",
            "resources:\n      limits: &a {memory: 1Gi}\n      requests: *a",
        ),
        (
            "resources:\n      requests: {cpu: 1}\n    limits: # most\n      cpu: 2",
            "resources:\n      requests: {cpu: 1}\n      limits: # most\n        cpu: 2",
        ),
        (
            "securityContext:\n      runAsUser: 1\n      ports: # web\n      - containerPort: 80",
            "securityContext:\n      runAsUser: 1\n    ports: # web\n    - containerPort: 80",
        ),
    ];
    for (before, after) in table {
        assert_mends(&pod(before), &pod(after), " --unsafe-fixes");
    }
}

#[test]
fn unsafe_edits_and_defaults_are_applied_only_on_request() {
    let odd = pod_with_memory("512m");
    assert_mends(&odd, &odd, "");
    assert_mends(&odd, &pod_with_memory("512Mi"), " --unsafe-fixes");
    assert_mends(&pod("resources: {}"), &pod("resources: {}"), " -s s.yaml --show-defaults");
    let deployment = |container: &str| {
        let spec = pod(container).split_once("spec:\n").unwrap().1.replace("\n  ", "\n      ");
        format!(
            "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: a\nspec:\n  selector: {{matchLabels: {{a: b}}}}\n  template:\n    metadata: {{labels: {{a: b}}}}\n    spec:\n    {spec}"
        )
    };
    let table = [
        ("args: [a] # last", "args: [a] # last\n    resources:\n      limits:\n        memory: 1Gi"),
        ("resources: # none", "resources: # none\n      limits:\n        memory: 1Gi"),
        ("resources: {}", "resources: {limits: {memory: 1Gi}}"),
        ("resources: {limits: {cpu: 1}}", "resources: {limits: {cpu: 1, memory: 1Gi}}"),
        ("resources:\n      limits:\n        cpu: 1", "resources:\n      limits:\n        cpu: 1\n        memory: 1Gi"),
    ];
    for (before, after) in table {
        assert_mends(&deployment(before), &deployment(after), " -s s.yaml --fix-defaults");
    }
}

#[test]
fn what_an_edit_would_spoil_is_left_alone() {
    let shared = pod("args: [&size 1GB]\n    resources: {limits: {memory: *size}}");
    let silenced = pod_with_memory("1GB # cr-preflight: ignore");
    let sealed = pod_with_memory("1GB") + "sops: {mac: a}\n";
    for content in [shared, silenced, sealed] {
        assert_mends(&content, &content, " --unsafe-fixes");
    }
}

#[test]
fn json_stays_json_and_other_documents_stay_as_they_are() {
    let json = r#"{"apiVersion": "v1", "kind": "List", "items": [{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"},
	"spec": {"containers": [{"name": "a", "image": "a", "resources": {"limits": {"memory": "1GB"}}}]}}]}"#;
    let before = format!("{}---\nbroken: [\n---\n{json}", sound());
    assert_mends(&before, &before.replace("1GB", "1Gi"), " --unsafe-fixes");
}

#[test]
fn the_encoding_is_kept_or_the_file_is_refused() {
    let (before, after) = (pod("env: [{name: A, value: 1}] # é"), pod("env: [{name: A, value: \"1\"}] # é"));
    let savers: [fn(&str) -> Vec<u8>; 2] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let folder = Folder::with(&[]);
    for save in savers {
        folder.write("a.yaml", save(&before));
        folder.run("check . --fix").ends(0, &["made 1 edit in ./a.yaml"]);
        assert_eq!(read(&folder, "a.yaml"), save(&after));
    }
    let latin: Vec<u8> = before.chars().map(|character| character as u8).collect();
    folder.write("a.yaml", &latin);
    folder.run("check . --fix").ends(2, &["save it as UTF-8"]);
    assert_eq!(read(&folder, "a.yaml"), latin);
}

#[cfg(unix)]
#[test]
fn permissions_are_kept_and_no_link_leads_a_write_outside() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let before = pod("env: [{name: A, value: 1}]");
    let folder = Folder::with(&[("repo/a.yaml", &before), ("outside/b.yaml", &before)]);
    let path = |name: &str| folder.0.path().join(name);
    fs::set_permissions(path("repo/a.yaml"), fs::Permissions::from_mode(0o754)).unwrap();
    symlink("../outside", path("repo/link")).unwrap();
    folder.run("check ./repo --fix").ends(2, &["made 1 edit", "link to a file outside"]);
    assert_eq!(fs::metadata(path("repo/a.yaml")).unwrap().permissions().mode() & 0o777, 0o754);
    assert_eq!(read(&folder, "outside/b.yaml"), before.as_bytes());
}

#[test]
fn diff_and_sarif_show_the_edit_and_change_nothing() {
    let before = pod("ports: [{containerPort: '80'}]");
    let folder = Folder::with(&[("a.yaml", &before)]);
    folder.run("check . --diff").ends(
        1,
        &[
            "--- a/a.yaml\n+++ b/a.yaml\n",
            "     image: app:1\n-    ports: [{containerPort: '80'}]\n+    ports: [{containerPort: 80}]\n",
        ],
    );
    let sarif: serde_json::Value = serde_json::from_str(&folder.run("check . --format sarif").stdout).unwrap();
    let change = &sarif["runs"][0]["results"][0]["fixes"][0]["artifactChanges"][0];
    assert_eq!(change["artifactLocation"]["uri"], "a.yaml");
    let region = serde_json::json!({"startLine": 9, "startColumn": 29, "endLine": 9, "endColumn": 33});
    assert_eq!(
        change["replacements"],
        serde_json::json!([{"deletedRegion": region, "insertedContent": {"text": "80"}}])
    );
    assert_eq!(read(&folder, "a.yaml"), before.as_bytes());
    folder.run(&format!("check {} --diff", folder.0.path().display())).ends(1, &["--- a/a.yaml"]);
    folder.write("kustomization.yaml", "resources: [a.yaml]\nnamespace: shop");
    let rendered: serde_json::Value =
        serde_json::from_str(&folder.run("check . --render --format sarif").stdout).unwrap();
    assert_eq!(&rendered["runs"][0]["results"][0]["fixes"][0]["artifactChanges"][0], change);

    folder.write("a.yaml", before.clone() + "    env: [{name: A, value: hunter2}]\n");
    assert!(!folder.run("check . --diff").ends(1, &["+    ports"]).stdout.contains("hunter2"));
    folder.pipe(&before, "check - --fix").ends(2, &["can't be mended"]);
}

/// Faults that have one safe edit each, as a line's ending before and after.
fn planted(line: &str) -> Option<String> {
    let (head, value) = line.split_once(':')?;
    match (head.trim_start_matches([' ', '-']), value.trim()) {
        ("memory" | "storage", size) if size.ends_with("Gi") || size.ends_with("Mi") => Some(format!("{line}B")),
        ("containerPort" | "tolerationSeconds", number) if number.parse::<u32>().is_ok() => {
            Some(format!("{head}: \"{number}\""))
        }
        ("value", "\"true\"" | "\"false\"" | "\"1\"") => Some(line.replace('"', "")),
        ("requests", "") => Some(line.replace("requests", "reqeusts")),
        ("tolerations", "") => Some(line.replace("tolerations", "Tolerations")),
        _ => None,
    }
}

#[test]
#[ignore = "needs CORPUS: folders with objects.jsonl and crds.jsonl"]
fn faults_planted_in_the_corpus_are_mended_to_the_original() {
    let (mut planted_in, mut mended, corpus) = (0, 0, std::env::var("CORPUS").unwrap());
    for project in fs::read_dir(corpus).unwrap().map(|entry| entry.unwrap().path()) {
        let Ok(objects) = fs::read_to_string(project.join("objects.jsonl")) else { continue };
        let folder =
            Folder::with(&[("crds.json", &fs::read_to_string(project.join("crds.jsonl")).unwrap_or_default())]);
        let crds = if project.join("crds.jsonl").exists() { " --crds crds.json" } else { "" };
        let yaml = |line| {
            serde_saphyr::to_string(&serde_json::from_str::<serde_json::Value>(line).unwrap()["object"]).unwrap()
        };
        let originals: Vec<String> = objects.lines().map(yaml).collect();
        originals.iter().enumerate().for_each(|(index, original)| folder.write(&format!("o/{index}.yaml"), original));
        // A published object may have a fault of its own to mend.
        folder.run(&format!("check o --fix{crds}"));
        let mut pairs = Vec::new();
        for index in 0..originals.len() {
            let original = String::from_utf8(read(&folder, &format!("o/{index}.yaml"))).unwrap();
            let lines: Vec<&str> = original.lines().collect();
            for (at, faulty) in lines.iter().enumerate().filter_map(|(at, line)| Some((at, planted(line)?))).take(4) {
                let (name, faulty) = (
                    format!("p/{index}-{at}.yaml"),
                    [&lines[..at], &[faulty.as_str()], &lines[at + 1..], &[""]].concat().join("\n"),
                );
                folder.write(&name, &faulty);
                pairs.push((name, faulty, original.clone()));
            }
        }
        let report = folder.report(&format!("p --fix{crds}"));
        for (name, faulty, original) in pairs {
            let now = String::from_utf8(read(&folder, &name)).unwrap();
            assert!(now == original || now == faulty, "{}: {name} became\n{now}\nnot\n{original}", project.display());
            planted_in += 1;
            mended += usize::from(now == original);
        }
        for finding in items(&report["objects"]).iter().flat_map(|object| items(&object["findings"])) {
            assert_ne!(
                finding["edit"]["safe"],
                true,
                "{}: not applied: {}",
                project.display(),
                text(&finding["message"])
            );
        }
    }
    println!("{planted_in} faults planted; {mended} mended to the original, the rest untouched");
    assert!(mended > 0);
}

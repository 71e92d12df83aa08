//! Drafting profiles.

use std::path::Path;
use std::{env, fs};

use serde_json::{Value, json};

use crate::{CRDS, Folder, OVER_LIMIT, items};

#[test]
fn a_draft_names_core_types_under_odd_keys_and_no_look_alike() {
    let run = Folder::with(&[]).pipe(CRDS, "profile -");
    run.ends(
        0,
        &[
            "note: Cluster (postgresql.cnpg.io) has a built-in profile, cloudnative-pg; this draft would replace it",
            "note: ClusterPolicy (kyverno.io) is left out",
            "note: Note (example.com) is left out",
            "# Widget (example.com) has fields that only shape search can cover: spec.config, \"a=b\" in spec",
        ],
    );
    let expected = json!({"name": "example-com", "kinds": [{
        "group": "example.com", "kind": "Widget", "plural": "widgets", "versions": ["v1beta1", "v1"],
        "sites": [
            {"path": "spec[example.com/sidecar]", "type": "resources"},
            {"path": "spec.jvm", "type": "resources", "holds": ["cpu", "memory"], "soften": ["implausible-quantity"]},
            {"path": "spec.pools.*.tolerate", "type": "tolerations"},
            {"path": "spec.storage.size", "type": "storageSize"},
            {"path": "spec.web_requirements", "type": "resources"},
        ],
    }]});
    assert_eq!(run.documents()[0]["profiles"][0], expected);
}

#[test]
fn a_draft_loads_as_settings_and_denies_what_shape_search_only_guesses() {
    let widget = "apiVersion: example.com/v1\nkind: Widget\nspec:\n  storage: {size: 10GB}\n";
    let folder = Folder::with(&[("widget.yaml", widget)]);
    folder.write("settings.yaml", folder.pipe(CRDS, "profile -").stdout);
    assert_eq!(folder.findings("widget.yaml"), ["warn invalid-quantity spec.storage.size"]);
    assert_eq!(folder.findings("widget.yaml --settings settings.yaml"), ["deny invalid-quantity spec.storage.size"]);
}

#[test]
fn input_without_a_usable_crd_is_refused() {
    let folder = Folder::with(&[]);
    folder.pipe(OVER_LIMIT, "profile -").ends(2, &["holds no CustomResourceDefinition"]);
    folder
        .pipe(&CRDS.replace("plural: notes", "plural: '*'"), "manifests")
        .ends(2, &["spec.names.plural", "plural: '*'"]);
}

#[test]
#[ignore = "needs a corpus: make corpus-drafts CORPUS=DIR"]
fn drafts_deny_no_published_object() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(env::var("CORPUS").unwrap());
    let (mut kinds, mut sites, mut objects, mut denials) = (0, 0, 0, Vec::new());
    for project in fs::read_dir(corpus).unwrap().map(|entry| entry.unwrap().path()) {
        let read = |name: &str| fs::read_to_string(project.join(name)).unwrap_or_default();
        let (crds, examples) = (read("crds.jsonl"), read("objects.jsonl"));
        if crds.is_empty() {
            continue;
        }
        let examples =
            examples.lines().map(|line| format!("{}\n", serde_json::from_str::<Value>(line).unwrap()["object"]));
        let folder = Folder::with(&[("crds.json", &crds), ("objects.json", &examples.collect::<String>())]);
        let draft = folder.run("profile crds.json");
        for entry in
            items(&draft.ends(0, &[]).documents()[0]["profiles"]).iter().flat_map(|profile| items(&profile["kinds"]))
        {
            kinds += 1;
            sites += items(&entry["sites"]).len();
        }
        folder.write("settings.yaml", draft.stdout);
        folder.run("check crds.json --settings settings.yaml").ends(0, &[]);
        let report = folder.report("objects.json --settings settings.yaml");
        assert_eq!(report["errors"], json!([]));
        for object in items(&report["objects"])
            .iter()
            .filter(|object| object["profile"].as_str().is_some_and(|name| !is_builtin(name)))
        {
            objects += 1;
            let denied = items(&object["findings"]).iter().filter(|finding| finding["severity"] == "deny");
            denials
                .extend(denied.map(|finding| format!("{} {}: {}", object["kind"], object["name"], finding["message"])));
        }
    }
    println!("{kinds} drafted entries with {sites} sites judged {objects} objects");
    assert!(objects > 0 && denials.is_empty(), "{}", denials.join("\n"));
}

fn is_builtin(name: &str) -> bool {
    cr_preflight_policy::tooling::builtin_profiles().any(|profile| profile.name() == name)
}

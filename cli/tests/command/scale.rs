//! What the command does in the API server's place, and its short cuts in a large cluster.

use serde_json::json;

use crate::repository::pod;
use crate::{Folder, OVER_LIMIT};

#[test]
fn one_node_in_a_thousand_is_found_and_all_are_counted() {
    let node = |index: usize| {
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": format!("n{index}"), "labels": {"id": format!("n{index}")}},
            "status": {"allocatable": {"memory": format!("{}Mi", 1000 + index)}}})
    };
    let dump = json!({"apiVersion": "v1", "kind": "List", "items": (0..1000).map(node).collect::<Vec<_>>()});
    let folder = Folder::with(&[("dump.json", &dump.to_string())]);
    for (memory, id, fits) in
        [("1999Mi", "n999", true), ("2000Mi", "n999", false), ("1Mi", "n1000", false), ("1Mi", "n0", true)]
    {
        folder.write(
            "a.yaml",
            pod(&format!("resources: {{requests: {{memory: {memory}}}}}\n  nodeSelector: {{id: {id}}}")),
        );
        assert_eq!(folder.findings("a.yaml --cluster dump.json").is_empty(), fits, "{memory} on {id}");
    }
}

#[test]
fn a_server_side_apply_removes_what_only_its_manager_owns() {
    let file = OVER_LIMIT.replace("    limits:\n      memory: 1Gi\n", "");
    let entry = |manager: &str, operation: &str, side: &[&str]| {
        let sides: serde_json::Map<_, _> =
            side.iter().map(|side| (format!("f:{side}"), json!({"f:memory": {}}))).collect();
        json!({"manager": manager, "operation": operation, "fieldsV1": {"f:spec": {"f:resources": sides}}})
    };
    let (both, operator) =
        (entry("kubectl", "Apply", &["requests", "limits"]), entry("operator", "Update", &["limits"]));
    let table = [
        (json!([both]), 0),
        (json!([both, operator]), 1),
        (json!([entry("kubectl", "Apply", &["requests"]), operator]), 1),
        // kubectl hides managedFields, so either may be so.
        (json!(null), 0),
    ];
    for (managed, status) in table {
        let stored = json!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "db", "uid": "1", "managedFields": managed},
            "spec": {"resources": {"requests": {"memory": "1Gi"}, "limits": {"memory": "1Gi"}}}});
        let folder = Folder::with(&[("a.yaml", &file), ("old.json", &stored.to_string())]);
        folder
            .run("check a.yaml --old old.json")
            .ends(status, if managed.is_null() { &["--show-managed-fields"] } else { &[] });
    }
}

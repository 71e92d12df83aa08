use crate::support::{update, widget};

fn findings(stored: &str, new: &str) -> Vec<String> {
    update(widget(stored), widget(new)).findings()
}

fn requesting(cpu: u32) -> String {
    format!("resources: {{requests: {{cpu: {cpu}}}, limits: {{cpu: 1}}}}")
}

#[test]
fn a_stored_fault_warns_while_it_stays_or_nears_its_bound() {
    let warned = ["warn spec.resources.requests.cpu request-over-limit"];
    assert_eq!(findings(&requesting(3), &format!("{}\nreplicas: 2", requesting(3))), warned);
    assert_eq!(findings(&requesting(3), &requesting(2)), warned);
    assert_eq!(findings(&requesting(3), &requesting(4)), ["deny spec.resources.requests.cpu request-over-limit"]);
}

#[test]
fn strict_updates_deny_it() {
    let request = update(widget(&requesting(3)), widget(&requesting(2))).settings("strictUpdates: true");
    assert_eq!(request.findings(), ["deny spec.resources.requests.cpu request-over-limit"]);
}

#[test]
fn another_wrong_value_is_a_new_fault() {
    let limit = |memory| format!("image: app\nresources: {{limits: {{memory: {memory}}}}}");
    assert_eq!(findings(&limit("1GB"), &limit("2GB")), ["deny spec.resources.limits.memory invalid-quantity"]);
}

#[test]
fn list_items_match_by_name_wherever_they_move() {
    let pool = |name| format!("{{name: {name}, {}}}", requesting(2));
    assert_eq!(
        findings(&format!("pools: [{}]", pool("old")), &format!("pools: [{}, {}]", pool("new"), pool("old"))),
        [
            "deny spec.pools[0].resources.requests.cpu request-over-limit",
            "warn spec.pools[1].resources.requests.cpu request-over-limit",
        ]
    );
}

#[test]
fn nameless_items_match_by_content_and_each_excuses_one() {
    let (bad, good) = ("{key: a, operator: Exists, effect: Never}", "{key: b, operator: Exists}");
    assert_eq!(
        findings(
            &format!("image: app\ntolerations: [{bad}]"),
            &format!("image: app\ntolerations: [{good}, {bad}, {bad}]")
        ),
        ["deny spec.tolerations[2].effect invalid-toleration", "warn spec.tolerations[1].effect invalid-toleration"]
    );
}

//! References between the checked files, and into a dump.

use crate::Folder;

fn user(name: &str) -> String {
    let spec = format!("{{secretKeyRef: {{name: {name}, key: password}}}}");
    format!(
        "---\napiVersion: example.com/v1\nkind: Widget\nmetadata: {{name: {name}, namespace: shop}}\nspec: {spec}\n"
    )
}

fn secret(name: &str, key: &str) -> String {
    format!(
        "---\napiVersion: v1\nkind: Secret\nmetadata: {{name: {name}, namespace: shop}}\nstringData: {{{key}: hunter2}}\n"
    )
}

#[test]
fn a_dump_proves_absence_and_files_show_only_what_is_wrong() {
    let folder =
        Folder::with(&[("users.yaml", &(user("login") + &user("gone"))), ("secrets.yaml", &secret("login", "token"))]);
    let mismatch = "warn reference-mismatch spec.secretKeyRef.key";
    assert_eq!(folder.findings("users.yaml secrets.yaml"), [mismatch]);
    let missing = "warn missing-reference spec.secretKeyRef.name";
    assert_eq!(folder.findings("users.yaml --cluster secrets.yaml"), [mismatch, missing]);
    let run = folder.run("check users.yaml --cluster secrets.yaml");
    let said = run.stdout + &run.stderr;
    assert!(run.status == 0 && !said.contains("hunter2") && !said.contains("holds no kind"), "{said}");
}

#[test]
fn each_of_many_objects_finds_its_own_target() {
    let users: String = (0..1000).map(|number| user(&format!("login-{number}"))).collect();
    let secrets: String = (1..1000).map(|number| secret(&format!("login-{number}"), "password")).collect();
    let folder = Folder::with(&[("users.yaml", &users), ("secrets.yaml", &secrets)]);
    assert_eq!(folder.findings("users.yaml --cluster secrets.yaml"), ["warn missing-reference spec.secretKeyRef.name"]);
}

#[test]
fn a_reference_is_not_judged_where_a_kustomization_may_change_either_end() {
    let (user, secret) = (user("login"), secret("login", "token"));
    let folder = Folder::with(&[("user.yaml", &user), ("secret.yaml", &secret)]);
    let patch = |kind: &str, path: &str| {
        format!("patches: [{{target: {{kind: {kind}}}, patch: '- {{op: add, path: {path}, value: a}}'}}]")
    };
    let both = "resources: [user.yaml, secret.yaml]";
    let table = [
        (format!("{both}\nnamespace: shop"), 1),
        (format!("{both}\n{}", patch("Widget", "/spec/size")), 1),
        (format!("{both}\n{}", patch("Secret", "/metadata/annotations/a")), 1),
        (format!("{both}\n{}", patch("Secret", "/stringData/password")), 0),
        (format!("{both}\n{}", patch("Widget", "/spec/secretKeyRef/name")), 0),
        ("resources: [user.yaml]".to_owned(), 0),
        ("resources: [secret.yaml]".to_owned(), 0),
    ];
    for (kustomization, warnings) in table {
        folder.write("kustomization.yaml", &kustomization);
        assert_eq!(folder.findings(".").len(), warnings, "{kustomization}");
    }

    folder.write("secret.yaml", secret.replace("shop", "elsewhere").replace("token", "password"));
    for (rest, warnings) in
        [("", 1), ("namespace: shop", 0), ("namespace: elsewhere", 0), ("secretGenerator: [{name: login}]", 0)]
    {
        folder.write("kustomization.yaml", format!("{both}\n{rest}"));
        assert_eq!(folder.findings(".").len(), warnings, "{rest}");
    }
}

#[test]
fn a_policy_is_named_after_its_own_pods_and_not_after_its_peers() {
    let pod = "---\napiVersion: v1\nkind: Pod\nmetadata: {name: web, labels: {app: web}}\nspec: {containers: [{name: a, image: a}]}\n";
    let policy = "---\napiVersion: cilium.io/v2\nkind: CiliumNetworkPolicy\nmetadata: {name: web}\nspec:\n  endpointSelector: {matchLabels: {app: site}}\n  ingress: [{fromEndpoints: [{matchLabels: {app: proxy}}]}]\n";
    let folder = Folder::with(&[("pod.yaml", pod), ("policy.yaml", policy)]);
    assert_eq!(folder.findings("."), ["warn selector-matches-nothing spec.endpointSelector"]);
}

#[test]
fn an_object_that_a_variable_names_is_held_to_nothing() {
    let folder = Folder::with(&[("user.yaml", &user("login")), ("secret.yaml", &secret("'${APP}-tls'", "token"))]);
    assert_eq!(folder.findings("."), [""; 0]);
}

#[test]
fn a_name_that_is_listed_under_two_kinds_is_no_slip_of_the_kind() {
    let source = "apiVersion: source.toolkit.fluxcd.io/v1\nkind: GitRepository\nmetadata: {name: fleet}\nspec: {url: 'https://example.com/a', interval: 1m}\n";
    let alert = |sources: &str| {
        format!(
            "apiVersion: notification.toolkit.fluxcd.io/v1beta3\nkind: Alert\nmetadata: {{name: a}}\nspec: {{providerRef: {{name: a}}, eventSources: [{sources}]}}\n"
        )
    };
    let folder = Folder::with(&[("source.yaml", source), ("alert.yaml", &alert("{kind: Kustomization, name: fleet}"))]);
    assert_eq!(folder.findings("."), ["warn missing-reference spec.eventSources[0].name"]);
    folder.write("alert.yaml", alert("{kind: Kustomization, name: fleet}, {kind: GitRepository, name: fleet}"));
    assert_eq!(folder.findings("."), [""; 0]);
}

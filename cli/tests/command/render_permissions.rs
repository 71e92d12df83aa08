//! What `--render` fetches and runs, with and without leave. The servers are the tests' own.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;

use crate::render::CHART;
use crate::{Folder, OVER_LIMIT};

/// Serves a folder's files until the tests end, and gives its URL.
fn serve(folder: PathBuf) -> String {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", server.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in server.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let body = fs::read(folder.join(&head[0].split(' ').nth(1).unwrap()[1..])).unwrap_or_default();
            write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len()).unwrap();
            stream.write_all(&body).unwrap();
        }
    });
    url
}

#[test]
fn nothing_is_fetched_or_run_unasked() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let url = format!("http://{}/a.yaml", server.local_addr().unwrap());
    let plugin = "apiVersion: example.com/v1\nkind: Maker\nmetadata:\n  name: a\n  annotations:\n    config.kubernetes.io/function: 'exec: {path: ./make.sh}'\n";
    let table = [
        (format!("resources: [{url}]"), "--allow-remote"),
        (format!("Resources: [{url}]"), "--allow-remote"),
        (format!("patches: [{{path: {url}}}]"), "--allow-remote"),
        (format!("configMapGenerator: [{{name: a, files: [a={url}]}}]"), "--allow-remote"),
        (format!("helmCharts: [{{name: a, repo: {url}}}]"), "--allow-remote"),
        ("transformers: [patcher.yaml]".into(), "--allow-remote"),
        ("resources: [../outside.yaml]".into(), "outside the repository"),
        ("generators: [plugin.yaml]".into(), "--allow-plugins"),
    ];
    let patcher = format!("{{apiVersion: builtin, kind: PatchTransformer, metadata: {{name: a}}, path: '{url}'}}");
    let folder = Folder::with(&[
        ("r/.git/HEAD", ""),
        ("r/plugin.yaml", plugin),
        ("r/patcher.yaml", &patcher),
        ("outside.yaml", OVER_LIMIT),
    ]);
    for (kustomization, message) in table {
        folder.write("r/kustomization.yaml", kustomization);
        folder.run("check r --render").ends(2, &[message]);
    }
    folder
        .write("chart/Chart.yaml", format!("{CHART}dependencies: [{{name: b, version: 1.0.0, repository: '{url}'}}]"));
    folder.run("check chart --render").ends(2, &["--allow-remote"]);
    folder.write("chart/Chart.yaml", CHART);
    folder.write("chart/values.schema.json", format!(r#"{{"$ref": "{url}"}}"#));
    folder.run("check chart --render").ends(0, &[]);
    assert!(server.accept().is_err());

    folder.write("r/kustomization.yaml", "resources: [../outside.yaml]");
    folder.run("check r --render --allow-remote").ends(1, &["outside.yaml:8:7"]);
}

#[test]
fn a_remote_base_and_a_dependency_are_fetched_on_request_and_the_repository_is_not_touched() {
    let served =
        Folder::with(&[("a.yaml", OVER_LIMIT), ("app/Chart.yaml", CHART), ("app/templates/a.yaml", OVER_LIMIT)]);
    for arguments in [&["package", "app"][..], &["repo", "index", "."]] {
        assert!(Command::new("helm").args(arguments).current_dir(&served.0).output().unwrap().status.success());
    }
    let url = serve(served.0.path().to_owned());
    let wrapper = format!("{CHART}dependencies: [{{name: app, version: 1.0.0, repository: '{url}'}}]");
    let folder = Folder::with(&[
        ("base/kustomization.yaml", &format!("resources: [{url}/a.yaml]")),
        ("chart/Chart.yaml", &wrapper),
    ]);
    folder.run("check base --render --allow-remote").ends(1, &["[request-over-limit]", "base/kustomization.yaml:1"]);
    folder.run("check chart --render --allow-remote").ends(1, &["[request-over-limit]", "chart/Chart.yaml:1"]);
    assert_eq!(fs::read_dir(folder.0.path().join("chart")).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_plugin_runs_on_request() {
    use std::os::unix::fs::PermissionsExt;
    let plugin = "apiVersion: example.com/v1\nkind: Maker\nmetadata:\n  name: a\n  annotations:\n    config.kubernetes.io/function: 'exec: {path: ./make.sh}'\n";
    let folder = Folder::with(&[
        ("kustomization.yaml", "generators: [plugin.yaml]"),
        ("plugin.yaml", plugin),
        ("make.sh", &format!("#!/bin/sh\ncat >/dev/null\ncat <<END\n{OVER_LIMIT}END\n")),
    ]);
    fs::set_permissions(folder.0.path().join("make.sh"), fs::Permissions::from_mode(0o755)).unwrap();
    folder.run("check . --render --allow-remote").ends(2, &["--allow-plugins"]);
    folder.run("check . --render --allow-plugins").ends(1, &["[request-over-limit]"]);
}

#[test]
fn a_dependency_in_the_repository_needs_no_leave() {
    let wrapper = format!("{CHART}dependencies:\n- {{name: db, version: 1.0.0, repository: 'file://../db'}}\n");
    let folder = Folder::with(&[
        ("app/Chart.yaml", &wrapper),
        ("app/values.yaml", "db: {size: 1GB}"),
        ("db/Chart.yaml", &CHART.replace("app", "db")),
        ("db/values.yaml", "size: 1Gi"),
        ("db/templates/a.yaml", &crate::repository::pod_with_memory("{{ .Values.size }}")),
    ]);
    folder.run("check . --render").ends(1, &["[invalid-quantity]", "from ./app"]);
    assert_eq!(fs::read_dir(folder.0.path().join("app")).unwrap().count(), 2);
}

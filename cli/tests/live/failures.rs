//! Each way in which a cluster can't be read gives a clear error, and soon.

use std::io::{self, Read};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use rcgen::{CertificateParams, KeyPair, date_time_ymd};
use serde_json::json;
use tempfile::TempDir;

use crate::cluster::*;

const COMMANDS: [&str; 3] = ["audit", "check file.yaml --live", "manifests --live"];

fn each_fails(cluster: &Cluster, flags: &str, fragment: &str) {
    cluster.write_objects("file.yaml", &[widget("shop", "a", "{}")]);
    for command in COMMANDS {
        cluster.run(&format!("{command} {flags}")).ends(2, &[fragment]).lacks("hunter2").lacks("would be denied");
    }
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn a_credential_that_does_not_work() {
    let (folder, key) = (TempDir::new().unwrap(), KeyPair::generate().unwrap());
    let mut expired = CertificateParams::default();
    expired.not_after = date_time_ymd(2020, 1, 1);
    let [certificate, key_file] = ["user.crt", "user.key"].map(|name| folder.path().join(name));
    std::fs::write(&certificate, expired.self_signed(&key).unwrap().pem()).unwrap();
    std::fs::write(&key_file, key.serialize_pem()).unwrap();
    let cluster =
        Cluster::start_with(&[widget_crd()], folder, vec![format!("--client-ca-file={}", certificate.display())]);

    let plugin = |script: &str| json!({"exec": {"apiVersion": "client.authentication.k8s.io/v1", "interactiveMode": "Never", "command": "sh", "args": ["-c", script]}});
    for (user, fragment) in [
        (json!({"client-certificate": certificate, "client-key": key_file}), "may have expired; log in again"),
        (json!({"token": "hunter2"}), "may have expired; log in again"),
        (plugin("echo hunter2; echo your login is too old >&2; exit 1"), "your login is too old"),
        (plugin("echo hunter2"), "printed no credential"),
        (plugin("exec sleep 20 2>&-"), "credential plugin gave no answer"),
        (json!({}), "RBAC does not let this account"),
    ] {
        cluster.write_kubeconfig("other", "/users/0/user", user);
        each_fails(&cluster, "--kubeconfig other --request-timeout 5", fragment);
    }
    each_fails(&cluster, "--context staging", "staging");
    each_fails(&cluster, "--kubeconfig absent", "absent");
    cluster.write("broken", "users: [{user: {token: hunter2}, name: [}]");
    each_fails(&cluster, "--kubeconfig broken", "kubeconfig");
}

/// Passes on the version's answer and a little more. Then it hangs up for good or, if it `stalls`, says no more.
fn relay(server: &str, stalls: bool) -> String {
    const BYTES: u64 = 2500;
    let (listener, server) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), server.trim_start_matches("https://").to_owned());
    let (address, is_gone) = (listener.local_addr().unwrap(), Arc::new(AtomicBool::new(false)));
    thread::spawn(move || {
        let mut held = Vec::new();
        for mut client in listener.incoming().flatten() {
            held.extend(stalls.then(|| client.try_clone().unwrap()));
            if is_gone.swap(true, Ordering::Relaxed) {
                continue;
            }
            let upstream = TcpStream::connect(&server).unwrap();
            let (mut from, mut to) = (client.try_clone().unwrap(), upstream.try_clone().unwrap());
            thread::spawn(move || io::copy(&mut from, &mut to));
            assert_eq!(io::copy(&mut upstream.take(BYTES), &mut client).unwrap(), BYTES);
            if !stalls {
                client.shutdown(Shutdown::Both).unwrap();
            }
        }
    });
    format!("https://{address}")
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn a_server_that_goes_away() {
    let cluster = Cluster::start(&[widget_crd(), postgres_crd(), policy_crd()]);
    cluster.write_objects("file.yaml", &[widget("shop", "a", "{}")]);
    for (stalls, fragment) in [(false, "can't be reached"), (true, "gave no answer in 3 s")] {
        for command in COMMANDS {
            cluster.write_kubeconfig(
                "other",
                "/clusters/0/cluster/server",
                relay(&cluster.server.client.url, stalls).into(),
            );
            cluster
                .run(&format!("{command} --kubeconfig other --request-timeout 3"))
                .ends(2, &[fragment])
                .lacks("would be denied");
        }
    }
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    cluster.write_kubeconfig("other", "/clusters/0/cluster/server", format!("https://{closed}").into());
    each_fails(&cluster, "--kubeconfig other", "can't be reached: Connection refused");
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn a_kind_whose_conversion_webhook_is_down_is_named_and_the_rest_are_judged() {
    let mut gadgets = open_crd("example.com/v1", "Gadget", "gadgets", "Namespaced");
    let cluster = Cluster::start(&[widget_crd(), gadgets.clone()]);
    cluster.apply(&[
        widget("shop", "a", "{}").replace("Widget", "Gadget"),
        widget("shop", "b", &format!("{{resources: {OVER_LIMIT}}}")),
    ]);
    let mut versions = [(); 2].map(|()| gadgets["spec"]["versions"][0].clone());
    (versions[0]["storage"], versions[1]["name"]) = (false.into(), "v2".into());
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let webhook = json!({"conversionReviewVersions": ["v1"], "clientConfig": {"url": format!("https://{closed}")}});
    gadgets = json!({"spec": {"versions": versions, "conversion": {"strategy": "Webhook", "webhook": webhook}}});
    cluster.kubectl(&format!("patch crd gadgets.example.com --type merge -p {gadgets}"));
    cluster.kubectl("wait --for=jsonpath={.status.storedVersions[1]}=v2 crd/gadgets.example.com");
    cluster
        .run("audit --request-timeout 10")
        .ends(1, &["Not checked, since the server", "Gadget.example.com", "request-over-limit"]);
}

//! An operator of Widgets, which fails in each way that the harness can see. Its arguments are the server and a port.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use cr_preflight_apiserver::Client;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};

fn main() -> Result<()> {
    let [server, port] = [1, 2].map(|index| env::args().nth(index).unwrap_or_default());
    let client = Client::new(server, &fs::read_to_string("ca.crt")?, fs::read_to_string("token")?)?;
    serve_webhook(port.parse()?)?;
    let mut generations = HashMap::new();
    loop {
        let list = client.get("/apis/example.com/v1/widgets")?.into_object()?;
        for widget in list["items"].as_array().into_iter().flatten() {
            let [uid, generation] = ["uid", "generation"].map(|key| widget["metadata"][key].to_string());
            if generations.insert(uid, generation.clone()) != Some(generation) {
                reconcile(&client, widget)?;
            }
        }
        thread::sleep(Duration::from_millis(50));
    }
}

fn reconcile(client: &Client, widget: &Value) -> Result<()> {
    let [namespace, name] = ["namespace", "name"].map(|key| widget["metadata"][key].as_str().unwrap_or_default());
    let spec = &widget["spec"];
    let is_high = |key: &str| spec[key].as_i64().is_some_and(|number| number > 9);
    ensure!(!is_high("voltage"), "a fuse blew");
    if is_high("depth") || !spec["tail"].is_null() {
        eprintln!("level=error namespace={namespace} it can't be built");
    }
    if is_high("heat") {
        let path = format!("/apis/example.com/v1/namespaces/{namespace}/widgets/{name}/status");
        client.merge_patch(&path, &json!({"status": {"phase": "Failed"}}))?;
    }
    if is_high("speed") {
        let event = json!({"metadata": {"generateName": "fast-"}, "type": "Warning", "reason": "TooFast",
            "involvedObject": {"kind": "Widget", "namespace": namespace, "name": name}});
        client.post(&format!("/api/v1/namespaces/{namespace}/events"), &event)?;
    }

    let container = json!({"name": "main", "image": "widget", "resources": spec["resources"],
        "env": [{"name": "SHADE", "value": spec["shade"]}], "ports": [{"name": spec["portName"], "containerPort": 80}]});
    let labels = json!({"app": "widget"});
    let deployment = json!({"metadata": {"name": name}, "spec": {"replicas": spec["replicas"],
        "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": [container]}}}});
    let deployments = format!("/apis/apps/v1/namespaces/{namespace}/deployments");
    if client.post(&deployments, &deployment)?.status == 409 {
        client.put(&format!("{deployments}/{name}"), &deployment)?;
    }
    // The server takes this. It refuses only the pods, whose labels kube-controller-manager makes from the name.
    if spec["room"] == "0" {
        let mut set = deployment.clone();
        set["metadata"]["name"] = "a".repeat(60).into();
        client.post(&format!("/apis/apps/v1/namespaces/{namespace}/statefulsets"), &set)?;
    }
    // Made once, and never updated.
    let settings = json!({"metadata": {"name": name}, "data": {"disk": spec["disk"].to_string()}});
    client.post(&format!("/api/v1/namespaces/{namespace}/configmaps"), &settings).map(drop)
}

fn serve_webhook(port: u16) -> Result<()> {
    #[expect(deprecated, reason = "loopback needs no post-quantum keys, and ring builds fast")]
    let provider = rustls::crypto::ring::default_provider();
    let (certificate, key) = (CertificateDer::from_pem_file("tls.crt")?, PrivateKeyDer::from_pem_file("tls.key")?);
    let config = ServerConfig::builder_with_provider(Arc::new(provider)).with_safe_default_protocol_versions()?;
    let config = Arc::new(config.with_no_client_auth().with_single_cert(vec![certificate], key)?);
    let listener = TcpListener::bind(("127.0.0.1", port))?;
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let config = config.clone();
            thread::spawn(move || review(stream, config));
        }
    });
    Ok(())
}

fn review(stream: TcpStream, config: Arc<ServerConfig>) -> Result<()> {
    let mut reader = BufReader::new(StreamOwned::new(ServerConnection::new(config)?, stream));
    let headers: Vec<String> = reader.by_ref().lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
    let length = headers.iter().find_map(|line| line.strip_prefix("Content-Length: ")).context("no length")?;
    let mut body = vec![0; length.parse()?];
    reader.read_exact(&mut body)?;
    let request = serde_json::from_slice::<Value>(&body)?["request"].take();
    let response = json!({"uid": request["uid"], "allowed": request["object"]["spec"]["colour"] != "black"});
    let answer = json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response});
    let (answer, stream) = (answer.to_string(), reader.get_mut());
    let head = "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Type: application/json";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{answer}", answer.len())?;
    Ok(stream.flush()?)
}

//! `--schema-location`.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;
use std::{fs, thread};

use crate::Folder;
use crate::schemas::database;

/// As catalogues convert a CRD: every map but the outermost is closed.
const SCHEMA: &str = r##"{
  "type": "object",
  "properties": {"spec": {"$ref": "#/definitions/spec"}},
  "definitions": {"spec": {"type": "object", "additionalProperties": false, "properties": {
    "instances": {"type": ["integer", "null"], "exclusiveMinimum": 0},
    "port": {"oneOf": [{"type": "string"}, {"type": "integer"}]},
    "extra": {"type": "object", "properties": {"known": {"type": "string", "pattern": "^(?!x)"}}},
    "inner": {"$ref": "#/definitions/spec"}
  }}}
}"##;
const TYPO: [&str; 1] = ["deny field-not-in-schema spec.instance"];

#[test]
fn a_folder_is_read_in_each_layout_and_by_template() {
    for (file, location) in [
        ("s/example.com/database_v1.json", "s"),
        ("s/database_v1.json", "s/"),
        ("s/master-standalone-strict/database-example-v1.json", "s"),
        ("s/v1/example.com-database.json", "s/{{.ResourceAPIVersion}}/{{.Group}}-{{.ResourceKind}}.json"),
    ] {
        let folder = Folder::with(&[(file, SCHEMA), ("db.yaml", &database("instance: 1"))]);
        assert_eq!(folder.findings(&format!("db.yaml --schema-location default --schema-location {location}")), TYPO);
    }
}

#[test]
fn a_json_schema_is_read_by_its_own_rules() {
    let findings = |object: &str| {
        Folder::with(&[("s/database_v1.json", SCHEMA), ("db.yaml", object)]).findings("db.yaml --schema-location s")
    };
    assert_eq!(findings(&database("instances: null, port: 80, extra: {any: 1}")), [""; 0]);
    assert_eq!(findings(&database("inner: {instances: 0}")), ["deny schema-violation spec.inner.instances"]);
    assert_eq!(findings(&database("extra: {known: a}")), ["warn not-checked spec.extra.known"]);
    assert_eq!(findings(&(database("") + "instances: 1\n")), ["deny field-not-in-schema instances"]);
}

#[test]
fn a_bad_location_or_schema_is_named() {
    let folder = Folder::with(&[("db.yaml", &database(""))]);
    folder.run("check db.yaml --schema-location nowhere").ends(2, &["nowhere does not exist"]);
    folder.run("check db.yaml --schema-location {{.Kind}}.json").ends(2, &[".ResourceKind"]);
    folder.write("s/database_v1.json", SCHEMA.replace("\"string\"}, {", "\"str\"}, {"));
    folder.run("check db.yaml --schema-location s").ends(2, &["s/database_v1.json:6:", "1 admitted"]);
    folder.write("s/database_v1.json", "404: Not Found");
    folder.run("check db.yaml --schema-location s").ends(2, &["holds no JSON schema"]);
    folder.write("s/database_v1.json", r##"{"anyOf": [{"$ref": "#"}, {"$ref": "#"}], "type": "object"}"##);
    assert_eq!(folder.findings("db.yaml --schema-location s"), ["warn not-checked object"]);
}

/// Serves the schema on loopback, and fails from the third request on. Gives its URL and the paths asked for.
fn serve() -> (String, Arc<Mutex<Vec<String>>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, asked) = (format!("http://{}", listener.local_addr().unwrap()), Arc::new(Mutex::new(Vec::new())));
    let log = Arc::clone(&asked);
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<_> =
                BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
            let path = head[0].split(' ').nth(1).unwrap();
            let mut log = log.lock().unwrap();
            log.push(path.to_owned());
            let (status, body) = match path {
                _ if log.len() > 2 => (503, ""),
                "/database_v1.json" => (200, SCHEMA),
                _ => (404, ""),
            };
            write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}", body.len())
                .unwrap();
        }
    });
    (url, asked)
}

#[test]
fn a_url_is_asked_once_and_a_stale_copy_stands_in_when_it_fails() {
    let (url, asked) = serve();
    let folder =
        Folder::with(&[("db.yaml", &database("instance: 1")), ("ns.yaml", "{apiVersion: v1, kind: Namespace}")]);
    let arguments = format!("db.yaml ns.yaml --schema-location {url} --schema-cache cache");
    for _ in 0..2 {
        assert_eq!(folder.findings(&arguments), TYPO);
        assert_eq!(*asked.lock().unwrap(), ["/example.com/database_v1.json", "/database_v1.json"]);
    }
    for file in fs::read_dir(folder.0.path().join("cache")).unwrap() {
        fs::File::open(file.unwrap().path()).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    assert_eq!(folder.findings(&arguments), TYPO);
    assert_eq!(asked.lock().unwrap().len(), 4);
    let secret = url.replace("//", "//user:hunter2@");
    let run = folder.run(&format!("check db.yaml --schema-location {secret} --schema-cache empty"));
    assert!(!run.ends(2, &["can't be downloaded", "503"]).stderr.contains("hunter2"));
}

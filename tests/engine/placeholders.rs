//! Placeholders in a text, held against the names that the object declares.

use serde_json::json;

use crate::support::{Request, SILENT, create, widget, yaml};

const SHELL_STYLE: &str = "opening: '$(params.', closing: ')'";
const GO_STYLE: &str = "opening: '{{ .', closing: '}}', until: ['{{ range']";
const DENIED: [&str; 1] = ["deny spec.run.script undeclared-name"];

fn script(form: &str, text: &str) -> Request {
    let mut object = widget("{params: [{name: url}, {name: git.ref}], extra: {token: x}}");
    object["spec"]["run"] = json!({"script": text});
    let check = format!("{{placeholders: {{{form}, among: ['<spec.params[].name>', '<@spec.extra.*>']}}}}");
    let constraint = format!("{{path: spec.run.**, check: {check}}}");
    let kind = format!("{{group: example.com, kind: Widget, versions: [v1], constraints: [{constraint}]}}");
    create(object).settings(&format!("profiles: [{{name: widgets, kinds: [{kind}]}}]"))
}

#[test]
fn an_undeclared_name_is_denied() {
    for text in ["$(params.uri)", "é$ $(params.url) $(cat $(params.urls[*]))", "$(params.git)", "$(params.x.url)"] {
        assert_eq!(script(SHELL_STYLE, text).findings(), DENIED, "{text}");
    }
    for text in ["{{.x}}", "{{- .x | quote }}", "{{{ .x }}}", "{{ .x }}{{ range .url }}{{ end }}"] {
        assert_eq!(script(GO_STYLE, text).findings(), DENIED, "{text}");
    }
}

#[test]
fn what_is_declared_or_unknown_passes() {
    for text in [
        "$(params.url) $(params.url[0]) $(params.url.host) $(params.git.ref) $(params.token)",
        "$(params.x",
        "$(params.x\n)",
        "$(params.) $(params.x-${N}) $(params.x$N) $(params.x{{ n }}) $(other.x) params.x)",
    ] {
        assert_eq!(script(SHELL_STYLE, text).findings(), SILENT, "{text}");
    }
    for text in ["{{ . }} {{ .url -}} {{ x }}", "{{- range .url }}{{ .x }}{{ end }}"] {
        assert_eq!(script(GO_STYLE, text).findings(), SILENT, "{text}");
    }
    let mut request = script(SHELL_STYLE, "$(params.x)");
    request.object["spec"]["params"][0]["name"] = "${NAME}".into();
    assert_eq!(request.findings(), SILENT);
}

#[test]
fn the_message_names_each_once_but_quotes_no_variable() {
    let text = script(SHELL_STYLE, "$(params.a) $(params.b) $(params.a)").text();
    assert!(text.contains("nothing declares a or b;"), "{text}");
    let text = script(SHELL_STYLE, "$(params.tokne)").text();
    assert!(text.contains(r#"nothing declares tokne; write "token""#), "{text}");
    let mut request = script(SHELL_STYLE, "");
    request.object["spec"]["run"] = yaml("env: [{name: A, value: $(params.hunter2)}]");
    let text = request.text();
    assert!(text.contains("nothing declares") && !text.contains("hunter2"), "{text}");
}

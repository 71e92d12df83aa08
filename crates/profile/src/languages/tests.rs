use crate::ValueFormat::{self, *};

fn sound(format: ValueFormat, texts: &[&str]) {
    for text in texts {
        assert!(!format.is_unknown(text), "{text} is not judged");
        assert!(format.accepts(text), "{text} {}", format.complaint(text).0);
    }
}

fn broken(format: ValueFormat, cases: &[(&str, &str)]) {
    for (text, said) in cases {
        assert!(!format.is_unknown(text) && !format.accepts(text), "{text} passes");
        assert!(format.complaint(text).0.contains(said), "{text} {}", format.complaint(text).0);
    }
}

#[test]
fn promql_of_any_age_is_sound() {
    sound(
        Promql,
        &[
            "((sum by (job) (rate(a:b{c=~\"5..|x{\", d!=''}[5m] offset -1h)))) > bool 1e-3 # it's (",
            "label_replace(up, \"a\", \"${1}\", \"b\", `(\\d+)\\.[[:alpha:]]`)",
            "sum by (\"a.b\") ({\"http.requests\", \"c.d\"=\"é\"})",
            "max_over_time(rate(a[5m * 2])[1h:step()]) > 1_000",
            "time() - a offset 0s > 1h",
            "a offset (1m + 2m)",
            "sum by (k8s.pod) (durée.totale{a.b='c'})",
            "rate(a[300] anchored)",
            "xrate(a[5m]) + xincrease(a[5m]) + not_invented_yet(a)",
            "{a!~\".*\"} * on (b) group_left (c) d @ end()",
        ],
    );
}

#[test]
fn broken_promql_is_told_where() {
    broken(
        Promql,
        &[
            ("((up == 0)", "a ( is not closed at character 1"),
            ("up\n  and a{b=\"c}\n", "a string is not closed at line 2, character 11"),
            ("a{b=~\"c\\.d\"}", "unknown escape at character 8"),
            ("a{b=~\"*c\"}", "nothing to repeat in the pattern at character 6"),
            ("rate(a[5min])", "malformed at character 8"),
            ("rate(a[$__rate_interval])", "Grafana"),
            ("rate(a)", "expected type matrix"),
            ("incraese(a[5m])", "increase is misspelt at character 1"),
            ("a > > 1", "out of place"),
            ("a{b=c}", "expected string"),
        ],
    );
}

#[test]
fn patterns_are_read_as_go_reads_them() {
    sound(
        Re2,
        &["((a))", "[[:alpha:]]", "[a[b]", "[]a&&]", "\\Q(*\\E", "{a}b{,2}{", "\\_\\<\\012", "[\\w-.]", "a)|(b"],
    );
    sound(Re2, &["(?P<1>a)(?P<1>b)", "(?)", "a(?i)*", "^*", "a{1000}?", "[\\x00-\\x7f]", "\\p{Greek}+", ""]);
    broken(
        Re2,
        &[
            ("é(a", "a ( is not closed at character 2"),
            ("a)", "closes nothing"),
            ("*.example.com", "nothing to repeat at character 1"),
            ("^(?!kube).*", "look-ahead"),
            ("(a)\\1", "backreference"),
            ("a\\Z", "unknown escape"),
            ("a++", "follows another"),
            ("[a-", "not closed"),
            ("[a-Z]", "backwards"),
            ("a{2,1}", "backwards"),
            ("a{1001}", "above 1000"),
            ("(?x)a", "unknown form"),
        ],
    );
}

#[test]
fn templates_are_judged_by_syntax_alone() {
    sound(
        GoTemplate,
        &[
            "}} {{ $labels.pod | unheardOf -1.5e+3 'a' }} costs ${{ .5 }}",
            "{{- if (eq .a \"}}\") -}} a {{ else if .b }} b {{ else }} c {{- end }}",
            "{{ range $i, $v := .é }}{{/* {{ end }} */}}{{ `{{\n` }}{{ end }}",
        ],
    );
    broken(
        GoTemplate,
        &[
            ("a {{ .b }", "an action is not closed at character 3"),
            ("{{ .my-key }}", "can't hold at character 7"),
            ("a\n{{ if .a }}{{ with .b }}{{ end }}", "no end at line 2, character 1"),
            ("{{ end }}", "closes nothing"),
            ("{{ if .a }}{{ else }}{{ else }}{{ end }}", "belongs to no"),
            ("{{ $value * 100 }}", "stray character"),
            ("{{ printf '%d' .a }}", "single quotes"),
            ("{{ (a }}", "not closed"),
            ("{{ }}", "empty"),
            ("{{/* a }}", "comment"),
        ],
    );
}

#[test]
fn zones_and_named_schedules_must_exist() {
    sound(TimeZone, &["Europe/Kyiv", "Asia/Calcutta", "Asia//Tokyo", "UTC", "Local", "Etc/GMT+5", "EST5EDT"]);
    broken(TimeZone, &[("europe/berlin", "Europe/Berlin"), ("utc", "UTC"), ("PST", "no such"), ("+02:00", "no such")]);
    sound(Cron, &["@midnight", "TZ=Asia/Tokyo @every 1h30m"]);
    broken(Cron, &[("@reboot", "name"), ("@every 1d", "duration"), ("CRON_TZ=Asia/Beijing 0 0 * * *", "time zone")]);
}

#[test]
fn placeholders_stay_unknown() {
    for format in [Promql, Re2, GoTemplate, TimeZone, Cron] {
        assert!(format.is_unknown("(${NAME}") && format.is_unknown("($(NAME)"));
        assert_eq!(format.is_unknown("({{ .Values.a }}"), format != GoTemplate);
    }
}

#[test]
fn no_text_panics_or_overflows_the_stack() {
    let pieces =
        ["(", ")", "[", "]", "{{", "}}", "{", "\\", "\"", "é", "a", "-", "+a", ".", "1e", "(?", "|", "*", ":", " "];
    for format in [Promql, Re2, GoTemplate, TimeZone, Cron] {
        for (left, right) in pieces.iter().flat_map(|left| pieces.map(|right| (left, right))) {
            for count in [1, 2, 700] {
                let text = format!("{}a{}", left.repeat(count), right.repeat(count));
                assert_eq!(format.accepts(&text), format.complaint(&text).0.is_empty());
            }
        }
    }
}

//! No memory limit is added under what the object tells its application to use.

use crate::support::{create, object, pod, widget, yaml};

const LIMIT: &str = "memory: {defaultLimit: 1Gi}";

fn gets_a_limit(object: serde_json::Value) -> bool {
    !create(object).settings(LIMIT).additions().is_empty()
}

#[test]
fn large_settings_withhold_the_limit_in_any_notation() {
    for container in [
        "args: [-Xmx4g]",
        "args: [-Xmx1g]",
        "args: [--maxmemory, 4gb]",
        "args: ['--cache=600MiB', '--max-sql-memory=600MiB']",
        "command: [sh, -c, 'java -Xms2048m -jar app.jar']",
        "env: [{name: GOMEMLIMIT, value: 4GiB}]",
        "env: [{value: '4294967296', name: REDIS_MAX_MEMORY}]",
        "env: [{name: NODE_OPTIONS, value: --max-old-space-size=4096}]",
        "env: [{name: JAVA_OPTS, value: '-Xmx${HEAP}'}]",
    ] {
        let findings = create(pod(container)).settings(LIMIT).findings();
        assert_eq!(findings, ["warn spec.containers[0].resources.limits.memory default-withheld"], "{container}");
    }
    for config in [
        "{cacheSizeGB: 2}",
        "{memory_limiter: {limit_mib: 4000}}",
        "{block-cache: {capacity: 8GB}}",
        r#""[storage.block-cache]\nshared = true\ncapacity = '8GB'""#,
        r#""shared_buffers = 524288""#,
        r#""innodb_buffer_pool_size = 8 GB""#,
    ] {
        assert!(
            !gets_a_limit(widget(&format!("{{config: {config}, resources: {{requests: {{cpu: 1}}}}}}"))),
            "{config}"
        );
    }
}

#[test]
fn small_settings_shares_and_counts_do_not() {
    for container in [
        "args: [-Xmx512m]",
        "args: ['--cache=25%', --port, '6379']",
        "args: [--thread_cache_size=4000, --effective_cache_size=8GB, '-XX:MaxRAMPercentage=75']",
        "env: [{name: innodb_buffer_pool_size, value: 128M}, {name: MAX_CONNECTIONS, value: '5000'}]",
    ] {
        assert!(gets_a_limit(pod(container)), "{container}");
    }
}

#[test]
fn files_in_memory_count_for_the_container_that_mounts_them() {
    let containers =
        "[{name: train, image: a, volumeMounts: [{name: shm, mountPath: /dev/shm}]}, {name: log, image: a}]";
    let spec =
        format!("{{containers: {containers}, volumes: [{{name: shm, emptyDir: {{medium: Memory, sizeLimit: 8Gi}}}}]}}");
    assert_eq!(
        create(object("v1", "Pod", &spec)).settings(LIMIT).additions(),
        ["spec.containers[1].resources.limits.memory=1Gi"]
    );
}

#[test]
fn each_operators_own_settings_are_found() {
    let objects = yaml(include_str!("memory_use.yaml"));
    let withholds = |object: &&serde_json::Value| {
        let findings = create((*object).clone()).settings(LIMIT).findings();
        findings.iter().any(|line| line.ends_with("default-withheld"))
            || !findings.iter().any(|line| line.ends_with("default-added"))
    };
    let capped: Vec<String> =
        objects.as_array().unwrap().iter().filter(|object| !withholds(object)).map(ToString::to_string).collect();
    assert!(capped.is_empty(), "{}", capped.join("\n"));
}

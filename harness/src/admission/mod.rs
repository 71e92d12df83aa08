//! Compares the policy's warnings with what ResourceQuota, LimitRanger and PodSecurity do to seeded pods.

mod amounts;
mod dice;
mod security;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::apiserver::{ApiServer, Client, FieldValidation, Programs, Reply};
use crate::tally::{Share, shortened};
use crate::{HostCalls, Policy, Response, request};
use dice::Dice;

const PODS_IN_A_NAMESPACE: usize = 25;
const REPORTED_PERCENT: f64 = 90.0;

#[derive(clap::Args)]
pub struct Args {
    /// The module to judge
    #[arg(long, default_value = "policy.wasm")]
    policy: PathBuf,
    /// The same seed and count give the same namespaces and pods
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many namespaces to make
    #[arg(long, default_value_t = 160)]
    count: usize,
    /// Also print the refusals that are not warned of
    #[arg(long)]
    misses: bool,
    #[command(flatten)]
    programs: Programs,
}

/// A namespace's objects as the server holds them, and the pods to try in it.
struct Scene {
    objects: Vec<Value>,
    pods: Vec<Value>,
}

const RULES: [&str; 3] = ["quota-refuses", "limit-range-refuses", "pod-security-refuses"];

enum Verdict {
    Admitted,
    /// With the rule that stands for the plugin.
    Refused(&'static str, String),
    /// The pod fails validation, by itself or with a LimitRange's defaults.
    Invalid,
}

pub fn run(args: &Args) -> Result<()> {
    let policy = Policy::load(&args.policy)?;
    let server = ApiServer::start_with_plugins(&args.programs, &["ResourceQuota", "LimitRanger", "PodSecurity"])?;
    let (client, version) = (&server.client, server.version()?);
    let mut dice = Dice::new(args.seed);
    let scenes = (0..args.count).map(|index| Scene::set_up(client, index, &mut dice)).collect::<Result<Vec<_>>>()?;
    // The plugins read from caches that follow the store.
    sleep(Duration::from_secs(2));

    let trials: Vec<_> = scenes.iter().flat_map(|scene| scene.pods.iter().map(move |pod| (scene, pod))).collect();
    println!("{} pods from seed {}, against kube-apiserver {version}", trials.len(), args.seed);
    let judged = trials.par_iter().map(|(scene, pod)| {
        let reply = client.dry_run(&collection(&pod["metadata"]["namespace"], "pods"), pod, FieldValidation::Ignore)?;
        let verdict = Verdict::of(&reply)?;
        let knowing = scene.ask(&policy, pod, Some(&version));
        let unknowing = matches!(verdict, Verdict::Admitted).then(|| scene.ask(&policy, pod, None));
        Ok((verdict, knowing, unknowing))
    });

    let (mut wrong, mut invalid, mut reported) =
        (Share::default(), 0, BTreeMap::from(RULES.map(|it| (it, Share::default()))));
    for ((scene, pod), (verdict, knowing, unknowing)) in trials.iter().zip(judged.collect::<Result<Vec<_>>>()?) {
        match verdict {
            Verdict::Admitted => {
                // Where the release is unknown, a warning may name those in which it holds.
                let unqualified =
                    unknowing.iter().flat_map(Response::findings).filter(|it| !it.line.contains("Kubernetes 1."));
                let warning = knowing.findings().chain(unqualified).find(|it| RULES.contains(&it.rule));
                wrong.add(warning.is_some());
                if let Some(warning) = warning {
                    scene.print(pod, &format!("admitted, but warned of: {}", warning.line));
                }
            }
            Verdict::Refused(rule, message) => {
                let is_reported = knowing.findings().any(|it| it.rule == rule);
                reported.entry(rule).or_default().add(is_reported);
                if args.misses && !is_reported {
                    scene.print(pod, &format!("missed: {}", shortened(&message, 300)));
                }
            }
            Verdict::Invalid => invalid += 1,
        }
    }
    println!("Invalid, and left out: {invalid}\nAdmitted, and warned of: {wrong}");
    reported.iter().for_each(|(rule, share)| println!("Refused, and warned of by {rule}: {share}"));
    ensure!(wrong.part == 0 && wrong.whole > 0, "a pod that is admitted is warned of, or none is admitted");
    let is_enough = reported.values().all(|share| share.percent() >= REPORTED_PERCENT);
    ensure!(is_enough, "under {REPORTED_PERCENT}% of a plugin's refusals are warned of");
    Ok(())
}

fn collection(namespace: &Value, plural: &str) -> String {
    format!("/api/v1/namespaces/{}/{plural}", namespace.as_str().unwrap_or_default())
}

impl Scene {
    /// The namespaces take turns: Pod Security, a quota, LimitRanges, and a quota with LimitRanges.
    fn set_up(client: &Client, index: usize, dice: &mut Dice) -> Result<Self> {
        let (namespace, turn) = (json!(format!("team-{index}")), index % 4);
        let object = |kind: &str, name: &str, spec: Value| json!({"apiVersion": "v1", "kind": kind, "metadata": {"name": name, "namespace": namespace}, "spec": spec});
        let labels = if turn == 0 { security::labels(dice) } else { json!({}) };
        let own = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace, "labels": labels}});
        let mut objects = vec![client.post("/api/v1/namespaces", &own)?.into_object()?];
        if matches!(turn, 1 | 3) {
            let (path, (spec, used)) = (collection(&namespace, "resourcequotas"), amounts::quota(dice));
            let mut quota = client.post(&path, &object("ResourceQuota", "quota", spec))?.into_object()?;
            // No controller runs here, and the plugin goes by the status.
            quota["status"] = json!({"hard": quota["spec"]["hard"], "used": used});
            objects.push(client.put(&format!("{path}/quota/status"), &quota)?.into_object()?);
        }
        let ranges = if turn < 2 { 0 } else { 1 + usize::from(dice.one_in(5)) };
        for name in &["first", "second"][..ranges] {
            let range = object("LimitRange", name, amounts::limit_range(dice));
            objects.push(client.post(&collection(&namespace, "limitranges"), &range)?.into_object()?);
        }
        let pod = |_| {
            let mut pod = object("Pod", "app", Value::Null);
            json_patch::merge(&mut pod, &if turn == 0 { security::pod(dice) } else { amounts::pod(dice) });
            pod
        };
        Ok(Self { objects, pods: (0..PODS_IN_A_NAMESPACE).map(pod).collect() })
    }

    fn ask(&self, policy: &Policy, pod: &Value, version: Option<&str>) -> Response {
        let kinds = ["Namespace", "LimitRange", "ResourceQuota"];
        let granted = kinds.map(|kind| crate::host::Resource { api_version: "v1".into(), kind: kind.into() });
        let mut settings = json!({"lookups": kinds});
        if let Some(version) = version {
            settings["kubernetesVersion"] = version.into();
        }
        policy.validate(&request::create(pod), &settings, &HostCalls::cluster(self.objects.clone()).granting(granted))
    }

    fn print(&self, pod: &Value, headline: &str) {
        println!("{headline}\n  {pod}\n  labels {}", self.objects[0]["metadata"]["labels"]);
        self.objects.iter().skip(1).for_each(|it| println!("  {} {} {}", it["kind"], it["spec"], it["status"]["used"]));
    }
}

impl Verdict {
    fn of(reply: &Reply) -> Result<Self> {
        let message = reply.message();
        let rule = match reply.status {
            201 => return Ok(Verdict::Admitted),
            422 => return Ok(Verdict::Invalid),
            403 if message.contains("exceeded quota") || message.contains("failed quota") => RULES[0],
            403 if message.contains(" per Container ") || message.contains(" per Pod ") => RULES[1],
            403 if message.contains("violates PodSecurity") => RULES[2],
            status => bail!("the server said {status}: {message}"),
        };
        Ok(Verdict::Refused(rule, message.to_owned()))
    }
}

//! Runs trials against the operator, many at once, each in a namespace of its own.

use std::fs::File;
use std::io::Write;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use cr_preflight_apiserver::{Daemon, Reply};
use serde_json::{Value, json};

use crate::Options;
use crate::cluster::{Cluster, HOME};
use crate::operator::Operator;
use crate::processes::{self, Supplied};
use crate::scene::Scene;
use crate::tail::Tail;
use crate::trial::{Record, Sign, Source, Trial};
use crate::{defaults, kubelet};

const POLL: Duration = Duration::from_millis(100);
/// In periods of quiet: how long a trial that got no reaction is waited for, and one that never ends.
const PERIODS_FOR_SILENT: u32 = 3;
const PERIODS_AT_MOST: u32 = 45;
const ATTEMPTS: u32 = 5;

pub struct Lab<'o> {
    operator: &'o Operator,
    supplied: Supplied,
    running: Vec<(Daemon, Tail)>,
    _controllers: Daemon,
    audit: Tail,
    pub cluster: Cluster,
    /// All that the operator's programs say.
    log: File,
    quiet: Duration,
    at_once: usize,
    namespaces: usize,
    /// Stands for our mutating policy.
    pub defaults: Option<cr_preflight_policy::Settings>,
}

impl<'o> Lab<'o> {
    pub fn start(operator: &'o Operator, crds: &[Value], options: &Options) -> Result<Self> {
        let programs = options.programs.as_deref().map(std::path::absolute).transpose()?;
        let supplied = Supplied { programs, checkout: std::path::absolute(&options.checkout)? };
        let quiet = Duration::try_from_secs_f64(options.quiet.or(operator.quiet_seconds).unwrap_or(4.0))?;
        let cluster = Cluster::start(&options.servers, crds)?;
        let _controllers = processes::start_controllers(&cluster, &options.kube_controller_manager)?;
        for object in &operator.objects {
            cluster.create_with_status(&cluster.filled_in(object, HOME)?, HOME)?;
        }
        cluster.register(&operator.webhooks, &supplied.checkout)?;
        let mut lab = Self {
            operator,
            supplied,
            running: Vec::new(),
            _controllers,
            audit: Tail::open(&cluster.audit_log())?,
            cluster,
            log: File::create(options.out().join("operator.log"))?,
            quiet,
            at_once: options.at_once.get(),
            namespaces: 0,
            defaults: None,
        };
        lab.start_operator()?;
        Ok(lab)
    }

    fn start_operator(&mut self) -> Result<()> {
        self.running.clear();
        for program in &self.operator.programs {
            let daemon = processes::start(&self.cluster, program, &self.supplied)?;
            let tail = Tail::open(&daemon.log_file())?;
            self.running.push((daemon, tail));
        }
        self.settle(&mut [])?;
        let last_words = self.last_words()?;
        ensure!(last_words.is_none(), "the operator exits with nothing applied:\n{}", last_words.unwrap_or_default());
        Ok(())
    }

    fn last_words(&self) -> Result<Option<String>> {
        self.running.iter().find(|it| it.0.has_exited()).map(|it| it.0.log_tail()).transpose()
    }

    /// One record for each trial, in order.
    pub fn run(&mut self, trials: &[Trial]) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        for batch in trials.chunks(trials.len().div_ceil(trials.len().div_ceil(self.at_once).max(1)).max(1)) {
            let started = Instant::now();
            records.extend(self.run_to_the_end(batch)?);
            eprintln!("{} of {} trials, {:.0?}", records.len(), trials.len(), started.elapsed());
        }
        Ok(records)
    }

    /// Halves a batch that ends the operator, until the trial that does so is alone.
    fn run_to_the_end(&mut self, batch: &[Trial]) -> Result<Vec<Record>> {
        let mut scenes = Vec::new();
        for _ in batch {
            self.namespaces += 1;
            scenes.push(Scene::new(self.operator, format!("wit{:05}", self.namespaces)));
        }
        let mut records = self.run_batch(batch, &mut scenes)?;
        let last_words = self.last_words()?;
        scenes.iter().try_for_each(|scene| self.clear(scene))?;
        let Some(last_words) = last_words else { return Ok(records) };
        self.start_operator()?;
        if let [record] = &mut records[..] {
            let last = record.updated.as_mut().unwrap_or(&mut record.created);
            last.signs = [Sign::new(Source::Crash, last_words)].into();
            return Ok(records);
        }
        let (first, second) = batch.split_at(batch.len() / 2);
        Ok([self.run_to_the_end(first)?, self.run_to_the_end(second)?].concat())
    }

    fn run_batch(&mut self, batch: &[Trial], scenes: &mut [Scene]) -> Result<Vec<Record>> {
        // First, so that the operator has seen these by the time that it looks for them.
        for (trial, scene) in batch.iter().zip(&mut *scenes) {
            self.furnish(trial, scene)?;
        }
        if scenes.iter().any(|scene| !scene.company.is_empty()) {
            self.settle(scenes)?;
        }
        for (trial, scene) in batch.iter().zip(&mut *scenes) {
            scene.begin();
            let reply = persist(|| self.cluster.create(&self.moved(&trial.object, scene)?, &scene.namespace));
            take_reply(scene, reply);
        }
        let is_quiet = self.settle(scenes)?;
        let record = |scene: &Scene| Record {
            namespace: scene.namespace.clone(),
            created: scene.observation(is_quiet),
            updated: None,
        };
        let mut records: Vec<Record> = scenes.iter().map(record).collect();
        let is_due = |index: &usize| batch[*index].update.is_some() && records[*index].created.is_admitted();
        let updated: Vec<usize> = (0..batch.len()).filter(is_due).collect();
        if updated.is_empty() || self.last_words()?.is_some() {
            return Ok(records);
        }
        for &index in &updated {
            let scene = &mut scenes[index];
            scene.begin();
            // An operator may pass over an update in silence, which is what some facts say.
            scene.has_reacted = records[index].created.was_handled;
            let reply = persist(|| self.update(&batch[index], scene));
            take_reply(scene, reply);
        }
        let is_quiet = self.settle(scenes)?;
        for index in updated {
            records[index].updated = Some(scenes[index].observation(is_quiet));
        }
        Ok(records)
    }

    fn furnish(&self, trial: &Trial, scene: &mut Scene) -> Result<()> {
        self.cluster.create_namespace(&scene.namespace)?;
        let is_for_trial = |kinds: &[String]| kinds.is_empty() || kinds.iter().any(|it| trial.object["kind"] == **it);
        for object in self.operator.beside.iter().filter(|it| is_for_trial(&it.kinds)).flat_map(|it| &it.objects) {
            let stored = self
                .cluster
                .create_with_status(&self.cluster.filled_in(object, &scene.namespace)?, &scene.namespace)?;
            scene.company.push(stored);
        }
        Ok(())
    }

    /// The object in the scene's namespace. One that has none takes the namespace's name as the end of its own.
    fn moved(&self, object: &Value, scene: &Scene) -> Result<Value> {
        let mut moved = self.cluster.filled_in(object, &scene.namespace)?;
        if let Some(old) = object["metadata"]["namespace"].as_str() {
            let [old, new] = [old, &scene.namespace].map(|name| format!(r#""namespace":{}"#, json!(name)));
            moved = serde_json::from_str(&moved.to_string().replace(&old, &new))?;
        }
        let metadata = moved["metadata"].as_object_mut().context("an example has no metadata")?;
        if self.cluster.is_namespaced(object)? {
            metadata.insert("namespace".into(), json!(scene.namespace));
        } else {
            let name = object["metadata"]["name"].as_str().unwrap_or_default();
            // A long name may be the very fault, so it keeps its length.
            let kept = name.len().checked_sub(scene.namespace.len()).filter(|kept| *kept > 16).unwrap_or(name.len());
            metadata.insert("name".into(), format!("{name:.kept$}{}", scene.namespace).into());
            metadata.remove("namespace");
        }
        Ok(moved)
    }

    /// Changes in the stored object what differs between the trial's two, as `kubectl apply` does.
    fn update(&self, trial: &Trial, scene: &Scene) -> Result<Reply> {
        let (client, path) = (&self.cluster.server.client, self.cluster.path(&scene.subject)?);
        let new = self.moved(trial.update.as_ref().unwrap_or(&trial.object), scene)?;
        let stored = client.get(&path)?.into_object()?;
        let mut object = stored.clone();
        json_patch::merge(&mut object, &merge_patch(&self.moved(&trial.object, scene)?, &new));
        if let Some(settings) = self.defaults.as_ref().filter(|_| trial.is_mutated) {
            object = defaults::mutated(&object, Some(&stored), settings)?;
        }
        client.put(&format!("{path}?fieldValidation=Strict"), &object)
    }

    /// Follows the logs until nothing new comes for any scene. False if that never happens.
    fn settle(&mut self, scenes: &mut [Scene]) -> Result<bool> {
        let (started, mut last_news) = (Instant::now(), Instant::now());
        while started.elapsed() < self.quiet * PERIODS_AT_MOST {
            let has_exited = self.running.iter().any(|it| it.0.has_exited());
            self.follow(scenes)?;
            if scenes.iter_mut().map(|scene| std::mem::take(&mut scene.has_news)).filter(|news| *news).count() > 0 {
                last_news = Instant::now();
            }
            let is_awaited = scenes.iter().any(|scene| !scene.subject.is_null() && !scene.has_reacted);
            if has_exited || last_news.elapsed() > self.quiet * if is_awaited { PERIODS_FOR_SILENT } else { 1 } {
                return Ok(!has_exited);
            }
            sleep(POLL);
        }
        Ok(false)
    }

    fn follow(&mut self, scenes: &mut [Scene]) -> Result<()> {
        for line in self.audit.lines()? {
            if !scenes.iter().any(|scene| line.contains(&scene.namespace)) {
                continue;
            }
            let entry: Value = serde_json::from_str(&line).context("cannot read the audit log")?;
            let target = entry["objectRef"].to_string();
            // An event about a cluster-wide object is stored elsewhere, under a name made from that object's.
            if let Some(scene) = scenes.iter_mut().find(|scene| target.contains(&scene.namespace)) {
                scene.see(&entry);
                if self.operator.ready_pods {
                    kubelet::pretend(&self.cluster.server.client, &entry)?;
                }
            }
        }
        for (_, tail) in &mut self.running {
            for line in tail.lines()? {
                writeln!(self.log, "{line}")?;
                scenes.iter_mut().filter(|scene| line.contains(&scene.namespace)).for_each(|scene| scene.hear(&line));
            }
        }
        Ok(())
    }

    /// Keeps the operator from spending its time on a trial that is over. With its webhook down this may not work.
    fn clear(&self, scene: &Scene) -> Result<()> {
        let client = &self.cluster.server.client;
        for object in [&scene.subject].into_iter().chain(&scene.company) {
            if object["apiVersion"].as_str().is_some_and(|version| version.contains('/')) {
                let path = self.cluster.path(object)?;
                if client.delete(&path)?.body["metadata"]["finalizers"].is_array() {
                    client.merge_patch(&path, &json!({"metadata": {"finalizers": null}}))?;
                }
            }
        }
        Ok(())
    }
}

/// The merge patch that turns one into the other.
fn merge_patch(old: &Value, new: &Value) -> Value {
    let (Some(old_fields), Some(new_fields)) = (old.as_object(), new.as_object()) else { return new.clone() };
    let changed = old_fields.keys().chain(new_fields.keys()).filter(|key| old[key] != new[key]);
    changed.map(|key| (key.clone(), merge_patch(&old[key], &new[key]))).collect()
}

/// Asks again after a conflict, or while a webhook can't be reached.
fn persist(ask: impl Fn() -> Result<Reply>) -> Result<Reply> {
    for _ in 1..ATTEMPTS {
        match ask()? {
            reply if reply.status == 409 || reply.message().contains("failed calling webhook") => sleep(POLL),
            reply => return Ok(reply),
        }
    }
    ask()
}

fn take_reply(scene: &mut Scene, reply: Result<Reply>) {
    match reply {
        Ok(reply) if reply.is_success() => scene.subject = reply.body,
        Ok(reply) => {
            let source = match reply.status {
                _ if reply.message().starts_with("admission webhook") => Source::Webhook,
                400 | 422 => Source::Crd,
                _ => Source::Harness,
            };
            scene.note(Sign::new(source, reply.message()));
        }
        Err(error) => scene.note(Sign::new(Source::Harness, format!("{error:#}"))),
    }
}

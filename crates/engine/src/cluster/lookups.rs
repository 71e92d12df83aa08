//! The look-ups of one request: each made only when a rule needs it, and at most once.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};

use bumpalo::Bump;
use cr_preflight_kube::names::Format;
use cr_preflight_tree::version::Minor;
use cr_preflight_tree::{Field, MAX_DEPTH, Reader};

use super::{Answer, Cluster, Failure, Inventory, KindQuery, LookupKind, Query, ReadableKind};
use crate::settings::Settings;

const KINDS: usize = LookupKind::ALL.len();

/// Each get is a round trip within the host's deadline, and an object can name any number of them.
const MOST_GETS: usize = 8;
const MOST_GETS_FOR_REFERENCES: usize = 16;

/// A cluster, and the text of its lists, kept for as long as the trees that borrow from it.
pub struct Replies<'r> {
    cluster: &'r dyn Cluster,
    replies: [OnceCell<Cow<'r, [u8]>>; KINDS],
}

impl<'r> Replies<'r> {
    pub fn new(cluster: &'r dyn Cluster) -> Self {
        Replies { cluster, replies: Default::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Listing<'a> {
    items: Field<'a>,
    /// There are no others.
    pub is_complete: bool,
}

impl<'a> Listing<'a> {
    pub fn items(self) -> impl Iterator<Item = Field<'a>> {
        self.items.items()
    }

    pub fn in_namespace(self, namespace: &str) -> impl Iterator<Item = Field<'a>> {
        self.items()
            .filter(move |item| !namespace.is_empty() && item.at(&["metadata", "namespace"]).text() == namespace)
    }
}

/// What is known of the API server's release.
#[derive(Clone, Copy)]
pub struct ClusterVersion {
    /// It is at least this.
    pub least: Minor,
    pub is_exact: bool,
    pub basis: Basis,
}

#[derive(Clone, Copy)]
pub enum Basis {
    Setting,
    ControlPlane,
    Workers,
}

#[derive(PartialEq)]
struct ObjectKey {
    kind: LookupKind,
    namespace: Option<String>,
    name: String,
}

/// A look-up of a kind that only references read; with no name it is a list.
#[derive(PartialEq)]
struct Asked {
    kind: usize,
    namespace: Option<String>,
    name: Option<String>,
}

type Got<'a> = Option<Option<Field<'a>>>;

/// Hides the cluster's lifetime from everything that holds the facts.
trait Source {
    fn keep(&self, kind: LookupKind) -> Result<Option<(&[u8], bool)>, Failure>;
    fn ask(&self, query: &Query) -> Answer<'_>;
    fn cluster(&self) -> &dyn Cluster;
}

impl Source for Replies<'_> {
    fn keep(&self, kind: LookupKind) -> Result<Option<(&[u8], bool)>, Failure> {
        let (json, is_complete) = match self.cluster.ask(&Query { kind, name: None, namespace: None }) {
            Answer::Complete(json) => (json, true),
            Answer::Partial(json) => (json, false),
            Answer::Absent | Answer::Unknown => return Ok(None),
            Answer::Failed(reason) => return Err(Failure::from_reason(&reason)),
        };
        Ok(self.replies.get(kind as usize).map(|kept| (&**kept.get_or_init(|| json), is_complete)))
    }

    fn ask(&self, query: &Query) -> Answer<'_> {
        self.cluster.ask(query)
    }

    fn cluster(&self) -> &dyn Cluster {
        self.cluster
    }
}

pub struct Lookups<'a> {
    source: Option<&'a dyn Source>,
    settings: &'a Settings,
    arena: &'a Bump,
    lists: [OnceCell<Option<Listing<'a>>>; KINDS],
    gets: RefCell<Vec<(ObjectKey, Got<'a>)>>,
    operators: OnceCell<Vec<(Field<'a>, Field<'a>)>>,
    version: OnceCell<Option<ClusterVersion>>,
    failures: RefCell<Vec<(ReadableKind, Failure)>>,
    answers: RefCell<Vec<(Asked, Got<'a>)>>,
}

impl<'a> Lookups<'a> {
    pub fn new(source: &'a Replies, settings: &'a Settings, arena: &'a Bump) -> Self {
        Lookups { source: Some(source), ..Lookups::none(settings, arena) }
    }

    /// Knows only what the settings say.
    pub fn none(settings: &'a Settings, arena: &'a Bump) -> Self {
        let (lists, gets, operators, version, failures, answers) = Default::default();
        Lookups { source: None, settings, arena, lists, gets, operators, version, failures, answers }
    }

    /// Knows only that the operator runs in this container of this Deployment.
    pub fn of_operator(settings: &'a Settings, arena: &'a Bump, deployment: Field<'a>, container: Field<'a>) -> Self {
        Lookups { operators: vec![(deployment, container)].into(), ..Lookups::none(settings, arena) }
    }

    pub fn may_know_the_operator(&self) -> bool {
        self.may_read(LookupKind::Deployment) || self.operators.get().is_some_and(|running| !running.is_empty())
    }

    pub fn may_read(&self, kind: LookupKind) -> bool {
        self.source.is_some() && self.settings.lookups.fixed.contains(&kind)
    }

    pub fn may_read_any(&self) -> bool {
        self.source.is_some() && !self.settings.lookups.fixed.is_empty()
    }

    pub fn sees_other_objects(&self) -> bool {
        self.may_read_any() || !self.other_kinds().is_empty() || self.inventory().is_some()
    }

    pub fn other_kinds(&self) -> &'a [ReadableKind] {
        if self.source.is_some() { &self.settings.lookups.others } else { &[] }
    }

    pub fn inventory(&self) -> Option<&'a Inventory<'a>> {
        // The module has none, and so need not carry the code.
        if cfg!(target_arch = "wasm32") { None } else { self.source?.cluster().inventory() }
    }

    /// One object of the kind at this position in `other_kinds`, or with no name a list of them all.
    pub fn ask_about(&self, position: usize, name: Option<&str>, namespace: Option<&str>) -> Got<'a> {
        let (source, kind) = (self.source?, self.other_kinds().get(position)?);
        // These go into the host's URL, so only valid ones are sent.
        if !name.into_iter().chain(namespace).all(|text| Format::Subdomain.accepts(text)) {
            return None;
        }
        let asked = Asked { kind: position, namespace: namespace.map(str::to_owned), name: name.map(str::to_owned) };
        if let Some((_, got)) = self.answers.borrow().iter().find(|(earlier, _)| *earlier == asked) {
            return *got;
        }
        let gets = self.answers.borrow().iter().filter(|(earlier, _)| earlier.name.is_some()).count();
        if name.is_some() && gets >= MOST_GETS_FOR_REFERENCES {
            return self.fail(kind.clone(), Failure::TooMany);
        }
        let got = match source.cluster().ask_about(&KindQuery { kind, name, namespace }) {
            Answer::Complete(json) => self.read(kind.clone(), self.arena.alloc_slice_copy(&json)).map(Some),
            Answer::Absent if name.is_some() => Some(None),
            Answer::Absent | Answer::Partial(_) | Answer::Unknown => None,
            Answer::Failed(reason) => self.fail(kind.clone(), Failure::from_reason(&reason)),
        };
        self.answers.borrow_mut().push((asked, got));
        got
    }

    pub fn failures(&self) -> Vec<(ReadableKind, Failure)> {
        self.failures.borrow().clone()
    }

    fn fail<T>(&self, kind: impl Into<ReadableKind>, reason: Failure) -> Option<T> {
        let (kind, mut failures) = (kind.into(), self.failures.borrow_mut());
        if failures.iter().all(|failure| failure.0 != kind) {
            failures.push((kind, reason));
        }
        None
    }

    fn read(&self, kind: impl Into<ReadableKind>, json: &'a [u8]) -> Option<Field<'a>> {
        let document =
            str::from_utf8(json).ok().and_then(|json| Reader { arena: self.arena, depth: MAX_DEPTH }.read(json).ok());
        let root = document.map(|document| document.root).filter(|root| root.is_map());
        root.or_else(|| self.fail(kind, Failure::Other))
    }

    pub fn list(&self, kind: LookupKind) -> Option<Listing<'a>> {
        let source = self.source.filter(|_| self.may_read(kind))?;
        *self.lists.get(kind as usize)?.get_or_init(|| {
            let (json, is_complete) = source.keep(kind).unwrap_or_else(|reason| self.fail(kind, reason))?;
            let items = self.read(kind, json)?.get("items");
            if items.is_absent() { self.fail(kind, Failure::Other) } else { Some(Listing { items, is_complete }) }
        })
    }

    /// The whole list, for rules that conclude something from what is not in it.
    pub fn all(&self, kind: LookupKind) -> Option<Listing<'a>> {
        self.list(kind).filter(|listing| listing.is_complete)
    }

    /// `Some(None)` if the object is known not to exist.
    pub fn get(&self, kind: LookupKind, name: &str, namespace: Option<&str>) -> Got<'a> {
        // The name goes into the host's URL, so only a valid one is sent.
        let source =
            self.source.filter(|_| self.may_read(kind) && Format::Subdomain.accepts(name) && namespace != Some(""))?;
        let key = ObjectKey { kind, namespace: namespace.map(str::to_owned), name: name.to_owned() };
        if let Some((_, got)) = self.gets.borrow().iter().find(|(earlier, _)| *earlier == key) {
            return *got;
        }
        if self.gets.borrow().len() >= MOST_GETS {
            return self.fail(kind, Failure::TooMany);
        }
        let got = match source.ask(&Query { kind, name: Some(name), namespace }) {
            Answer::Complete(json) | Answer::Partial(json) => {
                self.read(kind, self.arena.alloc_slice_copy(&json)).map(Some)
            }
            Answer::Absent => Some(None),
            Answer::Unknown => None,
            Answer::Failed(reason) => self.fail(kind, Failure::from_reason(&reason)),
        };
        self.gets.borrow_mut().push((key, got));
        got
    }

    /// The Deployments that run the request's one operator, each with the container that `find` picks.
    pub fn operator_containers(&self, find: impl Fn(Field<'a>) -> Option<Field<'a>>) -> &[(Field<'a>, Field<'a>)] {
        self.operators.get_or_init(|| {
            let deployments = self.list(LookupKind::Deployment).into_iter().flat_map(Listing::items);
            deployments.filter_map(|deployment| Some((deployment, find(deployment)?))).collect()
        })
    }

    pub fn version(&self) -> Option<ClusterVersion> {
        let stated =
            self.settings.stated_version().map(|least| ClusterVersion { least, is_exact: true, basis: Basis::Setting });
        stated.or_else(|| *self.version.get_or_init(|| self.version_of_nodes()))
    }

    /// No kubelet is newer than the API server, and one on the control plane is upgraded with it.
    fn version_of_nodes(&self) -> Option<ClusterVersion> {
        let nodes = self.list(LookupKind::Node)?;
        let versions = nodes.items().filter_map(|node| {
            let labels = node.at(&["metadata", "labels"]);
            let minor: Minor = node.at(&["status", "nodeInfo", "kubeletVersion"]).str()?.parse().ok()?;
            let leads = ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"]
                .iter()
                .any(|role| labels.get(role).exists());
            // A virtual kubelet reports whatever version it was built with.
            (labels.get("type").text() != "virtual-kubelet").then_some((minor, leads))
        });
        let (least, leads) = versions.max()?;
        Some(ClusterVersion { least, is_exact: leads, basis: if leads { Basis::ControlPlane } else { Basis::Workers } })
    }
}

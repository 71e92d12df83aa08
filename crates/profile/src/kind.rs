//! What a profile says about one kind: its sites, its pods and its claims.

use serde::Deserialize;

use crate::{
    Condition, Constraint, Making, Needs, Pack, Paths, Prose, Reference, Rule, SiteType, Source, Table, Template, Text,
    View,
};

#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct KindProfile {
    pub group: Text,
    pub kind: Text,
    /// Other versions get shape search alone.
    pub versions: Vec<Text>,
    #[serde(default)]
    pub plural: Text,
    #[serde(default)]
    pub cluster_scoped: bool,
    #[serde(default)]
    pub source: Source,
    /// Places that are never judged or defaulted.
    #[serde(default)]
    pub leave_alone: Paths,
    /// Parts that don't run, so that their faults only warn.
    #[serde(default)]
    pub idle: Vec<IdlePart>,
    #[serde(default)]
    pub implied: Vec<ImpliedPart>,
    #[serde(default)]
    pub sites: Vec<SiteFact>,
    #[serde(default)]
    pub pods: Vec<PodsFact>,
    #[serde(default)]
    pub claims: Vec<ClaimFact>,
    #[serde(default)]
    pub constraints: Vec<Constraint>,
    #[serde(default)]
    pub references: Vec<Reference>,
    #[serde(default)]
    pub makes: Vec<Making>,
    /// `*` for any.
    #[serde(skip)]
    pub labels_read: Vec<Text>,
}

/// A part that is off in some other way than by `enabled: false`.
#[derive(Clone, Debug, Default, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct IdlePart {
    pub at: Paths,
    pub when: Vec<Condition>,
    pub unless: Vec<Condition>,
    pub source: Source,
}

/// A part that runs although the object leaves it out, just as if it were written empty.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ImpliedPart {
    /// From the object's top to the map that would hold its resources block.
    pub path: Paths,
    #[serde(default)]
    pub when: Vec<Condition>,
    #[serde(default)]
    pub unless: Vec<Condition>,
    #[serde(default)]
    pub source: Source,
}

/// A place that holds a Kubernetes type.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SiteFact {
    pub path: Paths,
    #[serde(rename = "type")]
    pub kind: SiteType,
    /// The operator uses it as written, so required fields and references are judged.
    #[serde(default)]
    pub complete: bool,
    /// Keys inside a partial site that the operator takes as written.
    #[serde(default)]
    pub whole: Vec<Text>,
    #[serde(default)]
    pub supplies: Supplies,
    #[serde(default)]
    pub defaults: Defaulting,
    /// The only resources that may be defaulted.
    #[serde(default)]
    pub holds: Vec<Text>,
    /// The resources that the CRD drops here, so that they are neither defaulted nor required.
    #[serde(default)]
    pub prunes: Vec<Text>,
    /// Why no default is safe here, as a clause. It also marks the place as one that `required` reaches.
    #[serde(default)]
    pub withheld: Prose,
    /// Where the object says how much memory the application uses, besides the map that holds the block.
    #[serde(default)]
    pub memory_settings: Paths,
    /// The part runs only once the map that holds the block is written, so an update that adds that map may get defaults.
    #[serde(default)]
    pub optional_part: bool,
    /// The image that a bare resources block belongs to.
    #[serde(default)]
    pub image: Paths,
    /// Rules that don't apply here.
    #[serde(default)]
    pub relax: Vec<Rule>,
    /// Rules that only warn here.
    #[serde(default)]
    pub soften: Vec<Rule>,
    /// The type's fields share a map with the operator's own.
    #[serde(default)]
    pub inline: bool,
    /// The value is a string of YAML.
    #[serde(default)]
    pub yaml: bool,
    #[serde(default)]
    pub when: Vec<Condition>,
    #[serde(default)]
    pub unless: Vec<Condition>,
    #[serde(default)]
    pub source: Source,
    #[serde(skip)]
    pub needs: Needs,
}

/// All the names that the operator may add to the pods; a list that is left out is open.
#[derive(Clone, Debug, Default, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Supplies {
    pub containers: Option<Vec<Template>>,
    pub init_containers: Option<Vec<Template>>,
    pub volumes: Option<Vec<Template>>,
}

/// A group of like pods.
#[derive(Clone, Debug, Default, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct PodsFact {
    pub at: Paths,
    pub when: Vec<Condition>,
    pub unless: Vec<Condition>,
    /// A map whose keys are named as in a pod spec.
    pub spec: Paths,
    pub node_selector: Paths,
    pub node_affinity: Paths,
    pub pod_anti_affinity: Paths,
    pub tolerations: Paths,
    pub topology_spread_constraints: Paths,
    pub priority_class_name: Paths,
    pub runtime_class_name: Paths,
    pub service_account_name: Paths,
    pub makes_service_account: bool,
    pub default_service_account: Option<Template>,
    /// Accounts that other releases or builds use in its place.
    pub other_service_accounts: Vec<Text>,
    /// The block of each container that runs with none unless it is written there.
    pub resources: Paths,
    pub replicas: Paths,
    /// The count where `replicas` gives none.
    pub default_replicas: Option<u32>,
    /// Conditions under which the operator adds a required anti-affinity by host.
    pub one_per_node: Option<Vec<Condition>>,
    pub labels: Table<Template>,
    pub labels_from: Paths,
    pub labels_closed: bool,
    pub source: Source,
}

/// A claim that the operator builds from its own fields.
#[derive(Clone, Debug, Default, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct ClaimFact {
    pub at: Paths,
    pub when: Vec<Condition>,
    pub unless: Vec<Condition>,
    pub size: Paths,
    /// The first that is set counts; with none, the cluster's default class is needed.
    pub class: Paths,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Default, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Defaulting {
    Never,
    /// Fill a block that already holds cpu or memory.
    #[default]
    #[serde(rename = "complete")]
    Fill,
    /// Also add an absent block.
    Create,
}

impl KindProfile {
    pub(crate) fn conditions_mut(&mut self) -> Vec<&mut [Condition]> {
        let mut all: Vec<&mut [Condition]> = Vec::new();
        self.implied.iter_mut().for_each(|part| all.extend([&mut part.when[..], &mut part.unless]));
        self.idle.iter_mut().for_each(|part| all.extend([&mut part.when[..], &mut part.unless]));
        self.sites.iter_mut().for_each(|site| all.extend([&mut site.when[..], &mut site.unless]));
        self.claims.iter_mut().for_each(|claim| all.extend([&mut claim.when[..], &mut claim.unless]));
        for pods in &mut self.pods {
            all.extend([&mut pods.when[..], &mut pods.unless]);
            all.extend(pods.one_per_node.as_deref_mut());
        }
        self.makes.iter_mut().for_each(|fact| all.extend([&mut fact.when[..], &mut fact.unless]));
        for fact in &mut self.references {
            all.extend([&mut fact.when[..], &mut fact.unless, &mut fact.any_namespace_when]);
            all.extend([&mut fact.only_where[..], &mut fact.requires]);
        }
        for fact in &mut self.constraints {
            all.extend([&mut fact.when[..], &mut fact.unless, &mut fact.undo_when, fact.check.conditions_mut()]);
        }
        all
    }
}

impl View<'_, KindProfile> {
    /// Whether any fact depends on this label of the object.
    pub fn reads_label(self, label: &str) -> bool {
        self.labels_read().iter().any(|read| read == "*" || read == label)
    }
}

//! What a profile says about the operator itself.

use cr_preflight_tree::version::{Minor, Release, Releases};
use serde::Deserialize;

use crate::{Pack, Prose, Source, Table, Text, View};

#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Operator {
    /// The newest release that the profile was read against.
    pub newest: Release,
    /// The last parts of the image's repository.
    #[serde(default)]
    pub images: Vec<Text>,
    /// The container's names, if the image also runs other things.
    #[serde(default)]
    pub containers: Vec<Text>,
    /// OLM packages.
    #[serde(default)]
    pub packages: Vec<Text>,
    #[serde(default)]
    pub digests: Table<Release>,
    pub watch: Option<Watch>,
    #[serde(default)]
    pub kubernetes: Vec<Window>,
    pub flags: Option<Flags>,
    pub gates: Option<Gates>,
    pub memory: Option<MemoryFloor>,
    pub install_modes: Option<InstallModes>,
    #[serde(default)]
    pub ships: Vec<Shipped>,
    #[serde(default)]
    pub source: Source,
}

/// How the operator is told which namespaces to watch.
#[derive(Clone, Debug, Default, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Watch {
    pub variables: Vec<Text>,
    pub flags: Vec<Text>,
    /// Flags that widen or override the list, so that nothing is known when one is given.
    pub unknown_with: Vec<Text>,
    /// Its own namespace is added to the list.
    pub also_own: bool,
    pub when_unset: Watches,
    /// A namespace from which an operator that would watch its own watches all.
    pub all_from: Option<Text>,
    pub source: Source,
}

/// The versions of the application that some releases of the operator have images for, as its makers publish it.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Shipped {
    pub releases: Releases,
    pub versions: Vec<Text>,
    #[serde(default)]
    pub source: Source,
}

/// The Kubernetes releases that some releases of the operator run on. A bound denies only if it names the missing API.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Window {
    #[serde(default)]
    pub releases: Releases,
    pub min: Option<Minor>,
    pub min_api: Option<Prose>,
    pub max: Option<Minor>,
    pub max_api: Option<Prose>,
    #[serde(default)]
    pub source: Source,
}

#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Flags {
    pub parser: FlagParser,
    #[serde(default)]
    pub subcommands: Vec<Text>,
    /// The releases for which `known` is all there is.
    pub complete_for: Option<Releases>,
    #[serde(default)]
    pub known: Vec<KnownFlag>,
    #[serde(default)]
    pub source: Source,
}

#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct KnownFlag {
    pub name: Text,
    #[serde(default)]
    pub boolean: bool,
    #[serde(default)]
    pub releases: Releases,
}

/// Feature gates, written as Name=bool,Name=bool in a flag or a variable.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Gates {
    pub flag: Option<Text>,
    pub variable: Option<Text>,
    /// The releases that exit on a gate that is not in `known`.
    pub complete_for: Option<Releases>,
    pub known: Vec<KnownGate>,
    #[serde(default)]
    pub source: Source,
}

#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct KnownGate {
    pub name: Text,
    #[serde(default)]
    pub releases: Releases,
    /// The releases in which it is on by default.
    pub on_in: Option<Releases>,
    /// A gate that sets this one, unless this one is named.
    pub group: Option<Text>,
}

/// What its OLM bundles support, which a Subscription does not say.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct InstallModes {
    #[serde(default)]
    pub releases: Releases,
    pub supported: Vec<InstallMode>,
    #[serde(default)]
    pub source: Source,
}

#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MemoryFloor {
    /// A limit at or under this is known to fail.
    pub deny_up_to: Option<Text>,
    pub warn_below: Option<Text>,
    #[serde(default)]
    pub why: Prose,
    #[serde(default)]
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Default, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Watches {
    All,
    Own,
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum FlagParser {
    Go,
    Pflag,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum InstallMode {
    #[serde(rename = "OwnNamespace")]
    OwnNamespace,
    #[serde(rename = "SingleNamespace")]
    SingleNamespace,
    #[serde(rename = "MultiNamespace")]
    MultiNamespace,
    #[serde(rename = "AllNamespaces")]
    AllNamespaces,
}

impl<'a> View<'a, Gates> {
    pub fn named(self, name: &str) -> Option<View<'a, KnownGate>> {
        self.known().iter().find(|gate| gate.name() == name)
    }
}

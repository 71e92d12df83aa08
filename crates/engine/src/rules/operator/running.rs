//! An operator as it is installed: which release it is, and what its arguments and variables tell it.

use std::fmt;

use cr_preflight_kube::names::Format;
use cr_preflight_profile::{FlagParser, Gates, KnownGate, View, Watches};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Shortened, is_templated};
use cr_preflight_tree::version::{Image, Release};

use super::arguments::{Arguments, boolean, gate_items};
use crate::profiles::KnownOperator;
use crate::rules::Context;

/// One container that runs the operator.
#[derive(Clone, Copy)]
pub struct Install<'a> {
    pub operator: KnownOperator<'a>,
    /// The Deployment, or the ClusterServiceVersion that holds it.
    pub object: Field<'a>,
    pub container: Field<'a>,
    pub release: Option<Release>,
}

/// What a variable is set to.
pub enum Variable<'a> {
    Unset,
    Text(&'a str),
    Unknown,
}

/// Whether something is so of several installs. A denial needs all of them.
#[derive(PartialEq)]
pub enum Agreement {
    All,
    Some,
    None,
    /// There are none, or of none it is known to be so.
    Unknown,
}

impl Agreement {
    pub fn of(verdicts: impl Iterator<Item = Option<bool>>) -> Agreement {
        let (mut yes, mut no, mut unknown) = (false, false, false);
        verdicts
            .for_each(|verdict| *verdict.map_or(&mut unknown, |is_so| if is_so { &mut yes } else { &mut no }) = true);
        match (yes, no, unknown) {
            (true, false, false) => Agreement::All,
            (true, ..) | (false, true, true) => Agreement::Some,
            (false, true, false) => Agreement::None,
            (false, false, _) => Agreement::Unknown,
        }
    }
}

impl<'a> Context<'_, 'a> {
    pub fn operator(&self) -> Option<KnownOperator<'a>> {
        self.subject.profiled?.operator()
    }
}

/// The Deployments in the cluster that run this object's operator.
pub fn installs<'a>(context: &Context<'_, 'a>) -> Vec<Install<'a>> {
    let Some(operator) = context.operator().filter(|operator| !operator.facts.images().is_empty()) else {
        return Vec::new();
    };
    let runs_it = |container: &Field| {
        operator.runs_as(container.get("name").text(), &Image::parse(container.get("image").text()))
    };
    let found = context.lookups.operator_containers(|deployment| {
        deployment.at(&["spec", "template", "spec", "containers"]).items().find(runs_it)
    });
    found.iter().map(|(deployment, container)| Install::new(operator, *deployment, *container)).collect()
}

impl<'a> Install<'a> {
    pub fn new(operator: KnownOperator<'a>, object: Field<'a>, container: Field<'a>) -> Self {
        let image = Image::parse(container.get("image").text());
        let by_digest =
            || operator.facts.digests().iter().find(|known| Some(known.0) == image.digest).map(|known| known.1);
        // OLM pins images by digest, and labels the Deployment with the name of its ClusterServiceVersion.
        let by_owner = || {
            let owner = object.at(&["metadata", "labels", "olm.owner"]).str()?;
            Release::of_tag(
                operator.facts.packages().iter().find_map(|package| owner.strip_prefix(package)?.strip_prefix('.'))?,
            )
        };
        let release = match image.tag {
            Some(tag) => Release::of_tag(tag).or_else(by_digest),
            None => by_digest().or_else(by_owner),
        };
        Install { operator, object, container, release }
    }

    /// The release whose facts apply: one newer than the profile is taken to be like the newest.
    pub fn judged_release(&self) -> Option<Release> {
        self.release.map(|release| release.min(self.operator.facts.newest()))
    }

    /// Whether its release, as published, has an image for this version of the application.
    pub fn ships(&self, version: &str) -> Option<bool> {
        let release = self.judged_release()?;
        let versions = self.operator.facts.ships().iter().find(|it| it.releases().contains(release))?.versions();
        if self.release == Some(release) {
            return Some(versions.contains(version));
        }
        // A release that is newer than the profile may add versions, but brings no older one back.
        let version = Release::in_value(version)?;
        versions.iter().filter_map(Release::in_value).all(|shipped| version < shipped).then_some(false)
    }

    pub fn arguments(&self) -> Arguments<'a> {
        Arguments::read(self.container, self.operator.facts.flags())
    }

    fn namespace(&self) -> Option<&'a str> {
        self.object.at(&["metadata", "namespace"]).if_set()?.str()
    }

    pub fn variables(&self) -> impl Iterator<Item = Field<'a>> {
        self.container.get("env").items()
    }

    pub fn variable(&self, is_named: impl Fn(&str) -> bool) -> Variable<'a> {
        let Some(variable) = self.variables().filter(|variable| is_named(variable.get("name").text())).last() else {
            return if self.container.get("envFrom").is_set() { Variable::Unknown } else { Variable::Unset };
        };
        let text = match variable.at(&["valueFrom", "fieldRef", "fieldPath"]).text() {
            "metadata.namespace" => self.namespace(),
            "metadata.annotations['olm.targetNamespaces']" => {
                self.object.at(&["spec", "template", "metadata", "annotations", "olm.targetNamespaces"]).str()
            }
            _ if variable.get("valueFrom").exists() => None,
            _ => Some(variable.get("value").text()).filter(|text| !is_templated(text)),
        };
        text.map_or(Variable::Unknown, Variable::Text)
    }

    /// The text of the gates, in the order in which the operator applies it; `None` if some of it can't be seen.
    fn gate_settings(&self, gates: View<Gates>) -> Option<Vec<&'a str>> {
        let mut settings = Vec::new();
        match gates.variable().map(|wanted| self.variable(|name| name == wanted)) {
            Some(Variable::Text(text)) => settings.push(text),
            Some(Variable::Unknown) => return None,
            _ => {}
        }
        if let Some(name) = gates.flag() {
            let arguments = Some(self.arguments()).filter(|arguments| !arguments.is_opaque)?;
            // Go's string flags keep only the last of several.
            let is_go = self.operator.facts.flags().is_some_and(|flags| flags.parser() == FlagParser::Go);
            let given: Vec<&str> = arguments.named(name).filter_map(|flag| Some(flag.value?.0)).collect();
            settings.extend(given.iter().skip(if is_go { given.len().saturating_sub(1) } else { 0 }));
        }
        (!settings.iter().any(|text| is_templated(text))).then_some(settings)
    }

    pub fn has_gate_on(&self, gates: View<Gates>, gate: View<KnownGate>) -> Option<bool> {
        let settings = self.gate_settings(gates)?;
        let set = |name: &str| {
            settings
                .iter()
                .flat_map(|text| gate_items(text))
                .filter(|item| item.0 == name)
                .last()
                .and_then(|item| boolean(item.1?))
        };
        let by_default = gate
            .on_in()
            .is_some_and(|releases| releases.contains(self.judged_release().unwrap_or(self.operator.facts.newest())));
        Some(set(gate.name()).or_else(|| set(gate.group()?)).unwrap_or(by_default))
    }

    /// `None` if it can't be told.
    pub fn watches(&self, namespace: &str) -> Option<bool> {
        let watch = self.operator.facts.watch()?;
        let arguments = self.arguments();
        let reads_flags = !watch.flags().is_empty() || !watch.unknown_with().is_empty();
        if (reads_flags && arguments.is_opaque)
            || watch.unknown_with().iter().any(|flag| arguments.named(flag).next().is_some())
        {
            return None;
        }
        let mut lists: Vec<&str> = watch
            .flags()
            .iter()
            .flat_map(|flag| arguments.named(flag))
            .filter_map(|flag| Some(flag.value?.0))
            .collect();
        for wanted in watch.variables().iter() {
            match self.variable(|name| name == wanted) {
                Variable::Text(text) => lists.push(text),
                Variable::Unknown => return None,
                Variable::Unset => {}
            }
        }
        let names: Vec<&str> = lists
            .iter()
            .flat_map(|list| list.split([',', ' ']))
            .map(|name| name.trim().trim_matches('"'))
            .filter(|name| !name.is_empty())
            .collect();
        let own = self.namespace();
        match watch.when_unset() {
            _ if names.contains(&"*") || (names.is_empty() && !lists.is_empty()) => Some(true),
            // Some operators take patterns.
            _ if !names.iter().all(|name| Format::DnsLabel.accepts(name)) => None,
            _ if !names.is_empty() => Some(names.contains(&namespace) || (watch.also_own() && own? == namespace)),
            Watches::All => Some(true),
            Watches::Own => own.map(|own| own == namespace || watch.all_from() == Some(own)),
            Watches::Unknown => None,
        }
    }
}

/// Its name and release: all that may be told of an object in another namespace.
impl fmt::Display for Install<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Shortened(self.object.at(&["metadata", "name"]).text(), 63).fmt(f)?;
        self.release.map_or(Ok(()), |release| write!(f, " {release}"))
    }
}

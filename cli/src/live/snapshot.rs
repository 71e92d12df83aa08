//! Decides what to read of a cluster, and reads it.

use std::collections::{BTreeMap, BTreeSet};

use cr_preflight_policy::tooling::Extent;
use cr_preflight_policy::{LookupKind, Settings};
use rayon::prelude::*;
use serde_json::Value;

use super::client::{Live, Refusal};
use super::kinds::{ApiKind, Custom};
use super::listing::{Listed, typed};
use crate::check::report::Unchecked;
use crate::check::{Dump, Progress};
use crate::input::{BadInput, Resource, group_and_version};

/// Requests that are under way at once.
const AT_ONCE: usize = 6;

/// Kinds that are followed in any object, or that make what is followed. The other built-in ones can be very many.
const ALWAYS_READ: [&str; 7] =
    ["ConfigMap", "CronJob", "DaemonSet", "Ingress", "PersistentVolumeClaim", "Service", "StatefulSet"];

pub struct Wanted<'a> {
    /// Where a kind is read that may not be listed everywhere.
    pub namespaces: Vec<String>,
    pub secrets: bool,
    pub settings: Vec<&'a Settings>,
}

#[derive(Default)]
pub struct Snapshot {
    /// The custom resources, for an audit; the stored forms of the files' objects, for a check.
    pub objects: Vec<Resource>,
    pub dump: Dump,
    pub crds: Vec<Resource>,
    pub unchecked: Vec<Unchecked>,
}

impl Snapshot {
    fn miss(&mut self, kind: &ApiKind, reason: String) {
        if !self.unchecked.iter().any(|known| kind.is(&known.group, &known.kind)) {
            self.unchecked.push(Unchecked { group: kind.group().to_owned(), kind: kind.kind.clone(), reason });
        }
    }

    /// Its objects.
    fn note(&mut self, kind: &ApiKind, Listed { objects, extent, gap }: Listed) -> Vec<Resource> {
        gap.into_iter().for_each(|reason| self.miss(kind, reason));
        self.dump.extents.get_or_insert_default().push((kind.group().to_owned(), kind.kind.clone(), extent));
        objects
    }
}

/// The kinds that the rules may read for some objects.
struct Needs<'a> {
    by_profiles: BTreeSet<(&'a str, &'a str)>,
    /// Those in a `{kind, name}` pair, which may give no group.
    named: BTreeSet<&'a str>,
}

impl<'a> Needs<'a> {
    fn of(objects: &'a [Resource], settings: &[&'a Settings]) -> Self {
        let is_deployment = |resource: &Resource| resource.kind() == "Deployment";
        let samples: BTreeMap<_, _> = objects
            .iter()
            .map(|it| ((it.api_version(), it.kind(), is_deployment(it).then(|| it.name())), it))
            .collect();
        let mut needs = Needs { by_profiles: BTreeSet::new(), named: BTreeSet::new() };
        for (sample, settings) in samples.values().flat_map(|sample| settings.iter().map(move |one| (sample, one))) {
            needs.by_profiles.extend(settings.kinds_read_for(&sample.object));
        }
        let parts = objects.iter().filter_map(|resource| resource.object.as_object()).flatten();
        parts.filter(|(key, _)| !matches!(key.as_str(), "metadata" | "status")).for_each(|(_, part)| needs.find(part));
        needs
    }

    fn find(&mut self, value: &'a Value) {
        self.named.extend(value["kind"].as_str().filter(|_| value["name"].is_string()));
        value.as_array().into_iter().flatten().for_each(|item| self.find(item));
        value.as_object().into_iter().flatten().for_each(|(_, below)| self.find(below));
    }

    fn include(&self, kind: &ApiKind) -> bool {
        let is_looked_up = |fixed: &LookupKind| kind.is(group_and_version(fixed.api_version()).0, fixed.kind());
        LookupKind::ALL.iter().any(is_looked_up)
            || self.by_profiles.contains(&(kind.group(), &kind.kind))
            || self.named.contains(kind.kind.as_str())
    }
}

impl Live {
    /// Every custom resource, and what the rules read for them.
    pub fn everything(&self, wanted: &Wanted, progress: &Progress) -> Result<Snapshot, BadInput> {
        self.at_once(|| {
            let mut snapshot = Snapshot::default();
            let customs = self.custom_kinds(&mut snapshot)?;
            let listed = self.list_custom(&customs.iter().collect::<Vec<_>>(), wanted, progress)?;
            if !listed.is_empty() && listed.iter().all(|listed| listed.extent == Extent::NOWHERE) {
                let hint =
                    if wanted.namespaces.is_empty() { "name your own with --namespace" } else { "ask for `list`" };
                return Err(self.bad(format!("this account can list no custom resource in those namespaces; {hint}")));
            }
            let used = customs.par_iter().zip(&listed).filter(|(_, listed)| !listed.objects.is_empty());
            snapshot.crds = used.filter_map(|(custom, _)| custom.crd()).collect();
            let mut objects = Vec::new();
            customs.iter().zip(listed).for_each(|(custom, listed)| objects.extend(snapshot.note(&custom.kind, listed)));
            self.read_built_in(&Needs::of(&objects, &wanted.settings), wanted, progress, &mut snapshot)?;
            Ok(Snapshot { objects, ..snapshot })
        })
    }

    /// The CRDs and stored forms of these objects, and what the rules read for them.
    pub fn around(
        &self,
        files: &[Resource],
        kinds: &[ApiKind],
        wanted: &Wanted,
        progress: &Progress,
    ) -> Result<Snapshot, BadInput> {
        self.at_once(|| {
            let mut snapshot = Snapshot::default();
            let (customs, needs) = (self.custom_kinds(&mut snapshot)?, Needs::of(files, &wanted.settings));
            let in_files: BTreeSet<_> = files.iter().map(|file| (file.group(), file.kind())).collect();
            let is_in_files = |custom: &&Custom| in_files.contains(&(custom.kind.group(), &custom.kind.kind));
            snapshot.crds = customs.par_iter().filter(is_in_files).filter_map(Custom::crd).collect();
            self.read_stored(files, kinds, &mut snapshot)?;
            let needed: Vec<&Custom> = customs.iter().filter(|custom| needs.include(&custom.kind)).collect();
            for (custom, listed) in needed.iter().zip(self.list_custom(&needed, wanted, progress)?) {
                let objects = snapshot.note(&custom.kind, listed);
                snapshot.dump.objects.extend(objects);
            }
            self.read_built_in(&needs, wanted, progress, &mut snapshot)?;
            Ok(snapshot)
        })
    }

    /// The kinds of these objects that the server has, in the objects' own versions.
    pub fn kinds_of(&self, files: &[Resource]) -> Result<Vec<ApiKind>, BadInput> {
        let api_versions: BTreeSet<&str> = files.iter().map(Resource::api_version).collect();
        let served = api_versions.into_par_iter().map(|api_version| self.served_in(api_version, |_| true));
        Ok(served.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Requests mostly wait, so their number does not follow the processors'.
    fn at_once<T: Send>(&self, work: impl FnOnce() -> Result<T, BadInput> + Send) -> Result<T, BadInput> {
        rayon::ThreadPoolBuilder::new().num_threads(AT_ONCE).build().map_err(|why| self.bad(why))?.install(work)
    }

    fn custom_kinds(&self, snapshot: &mut Snapshot) -> Result<Vec<Custom>, BadInput> {
        match self.defined_kinds() {
            Err(Refusal::Forbidden) => {
                let crds = ApiKind::new("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", false);
                snapshot.miss(&crds, Refusal::Forbidden.reason()? + ", so no schema was applied");
                self.discovered_kinds()
            }
            kinds => kinds.map_err(|refusal| self.lacks("the CustomResourceDefinitions", refusal)),
        }
    }

    fn list_custom(&self, kinds: &[&Custom], wanted: &Wanted, progress: &Progress) -> Result<Vec<Listed>, BadInput> {
        progress.count_kinds(kinds.len());
        let list = |custom: &&Custom| {
            let listed = self.list(&custom.kind, &wanted.namespaces)?;
            // The stored version needs no conversion webhook, which is down when its operator is.
            match custom.stored_as.clone().filter(|_| listed.extent == Extent::NOWHERE) {
                Some(api_version) => self.list(&ApiKind { api_version, ..custom.kind.clone() }, &wanted.namespaces),
                None => Ok(listed),
            }
        };
        kinds.par_iter().with_max_len(1).map(list).inspect(|_| progress.step()).collect()
    }

    fn read_built_in(
        &self,
        needs: &Needs,
        wanted: &Wanted,
        progress: &Progress,
        snapshot: &mut Snapshot,
    ) -> Result<(), BadInput> {
        let mut kinds = ApiKind::built_in();
        kinds.retain(|kind| match kind.is("", "Secret") {
            true => wanted.secrets,
            false => needs.include(kind) || ALWAYS_READ.contains(&kind.kind.as_str()),
        });
        progress.count_kinds(kinds.len());
        let listed = kinds.par_iter().with_max_len(1).map(|kind| self.list(kind, &wanted.namespaces));
        let listed: Vec<Listed> = listed.inspect(|_| progress.step()).collect::<Result<_, _>>()?;
        for (kind, listed) in kinds.iter().zip(listed) {
            let objects = snapshot.note(kind, listed);
            snapshot.dump.objects.extend(objects);
        }
        Ok(())
    }

    /// Each by its name, in the file's version, and with the record of who wrote which field.
    fn read_stored(&self, files: &[Resource], kinds: &[ApiKind], snapshot: &mut Snapshot) -> Result<(), BadInput> {
        let addressed = files.iter().filter_map(|file| {
            let kind = kinds.iter().find(|kind| kind.api_version == file.api_version() && kind.kind == file.kind())?;
            // No rule compares their data, and a Secret's is not ours to read.
            let is_data = kind.is("", "Secret") || kind.is("", "ConfigMap") || crate::crd::is_crd(file);
            let has_an_address = file.namespace().is_some() || !kind.is_namespaced;
            (has_an_address && !is_data).then_some((kind.address(file.namespace(), file.name()?), kind))
        });
        let addressed: BTreeMap<String, &ApiKind> = addressed.collect();
        let answers: Vec<_> = addressed.into_par_iter().map(|(address, kind)| (kind, self.get(&address))).collect();
        for (kind, answer) in answers {
            match answer {
                Ok(object) => snapshot.objects.extend(typed(kind, object)),
                Err(Refusal::NotFound) => {}
                Err(refusal) => snapshot.miss(kind, refusal.reason()? + ", so the files' were judged as new"),
            }
        }
        Ok(())
    }
}

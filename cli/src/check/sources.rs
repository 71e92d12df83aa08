//! Where a check learns of the cluster: from the files that its options name, or from the cluster itself.

use std::collections::BTreeSet;
use std::mem::ManuallyDrop;

use super::cluster::{self, Dump};
use super::judge::{Judge, Surroundings};
use super::progress::Progress;
use super::report::Report;
use crate::args::CheckArgs;
use crate::input::{BadInput, Input, Resource};
use crate::live::{Live, Wanted};
use crate::repository::Layout;
use crate::{Failure, crd, settings};

pub struct Sources<'a> {
    args: &'a CheckArgs,
    progress: &'a Progress,
    settings: Vec<settings::Loaded>,
    given: Surroundings,
    live: Option<Live>,
    notes: Vec<String>,
}

impl<'a> Sources<'a> {
    pub fn open(args: &'a CheckArgs, progress: &'a Progress) -> Result<Self, Failure> {
        args.connection.refuse_unless(args.live)?;
        let live = args.live.then(|| Live::connect(&args.connection)).transpose()?;
        let mut notes = Vec::new();
        let settings = match &live {
            Some(live) if args.settings.is_none() => settings::installed_in(live, &mut notes)?,
            _ => settings::read(args.settings.as_deref())?,
        };
        let Input { resources: crds, errors: mut unread_crds, .. } = Input::read(&args.crds);
        if !args.crds.is_empty() && unread_crds.is_empty() && !crds.iter().any(crd::is_crd) {
            unread_crds.push(crd::none_in(&args.crds));
        }
        let (old, objects) = (Input::read(&args.old).whole()?, Input::read(&args.cluster).whole()?);
        let given = Surroundings { old, dump: Dump { objects, extents: None }, crds, unread_crds, release: None };
        Ok(Self { args, progress, settings, given, live, notes })
    }

    pub fn report(&self, mut input: Input, layout: &Layout) -> Report {
        for resource in input.resources.iter_mut().filter(|resource| !cluster::is_cluster_scoped(resource)) {
            let of_root = resource.origin.as_ref().and_then(|origin| origin.root.namespace.clone());
            if let Some(namespace) = of_root.as_ref().or(self.args.namespace.as_ref()) {
                resource.set_namespace_if_absent(namespace);
            }
        }
        match &self.live {
            Some(live) => self.report_live(live, input, layout).unwrap_or_else(|bad| Failure::from(bad).into()),
            None => Judge::new(self.args, self.progress, &self.settings, &self.given).report(input, layout),
        }
    }

    fn report_live(&self, live: &Live, mut input: Input, layout: &Layout) -> Result<Report, BadInput> {
        let kinds = live.kinds_of(&input.resources)?;
        for resource in &mut input.resources {
            let served = kinds.iter().find(|kind| kind.is(resource.group(), resource.kind()));
            match served.map(|kind| kind.is_namespaced) {
                Some(true) if is_applied_as_it_is(resource, layout) => {
                    resource.set_namespace_if_absent(live.default_namespace())
                }
                Some(false) => resource.drop_namespace(),
                _ => {}
            }
        }
        let namespaces: BTreeSet<&str> = input.resources.iter().filter_map(Resource::namespace).collect();
        let wanted = Wanted {
            namespaces: namespaces.into_iter().map(str::to_owned).collect(),
            secrets: self.args.secrets,
            settings: self.settings.iter().map(|loaded| &loaded.settings).collect(),
        };
        let mut snapshot = live.around(&input.resources, &kinds, &wanted, self.progress)?;
        snapshot.dump.objects.append(&mut snapshot.crds);
        // The process ends soon, and freeing a cluster's objects would only delay that.
        let around = ManuallyDrop::new(Surroundings {
            old: snapshot.objects,
            dump: snapshot.dump,
            crds: self.given.crds.clone(),
            unread_crds: self.given.unread_crds.clone(),
            release: Some(live.release),
        });
        let mut report = Judge::new(self.args, self.progress, &self.settings, &around).report(input, layout);
        report.notes.extend(self.notes.iter().cloned());
        Ok(Report { cluster: Some(live.to_string()), unchecked: snapshot.unchecked, ..report })
    }
}

/// Then kubectl gives it the context's namespace. A kustomization, or what deploys it, may give it another.
fn is_applied_as_it_is(resource: &Resource, layout: &Layout) -> bool {
    resource.origin.is_none() && !resource.document().source().path.as_ref().is_some_and(|file| layout.lists(file))
}

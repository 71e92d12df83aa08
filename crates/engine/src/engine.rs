//! The way of a request: exemptions, sites, defaults, rules, decision. It knows nothing of waPC or files.

use bumpalo::Bump;
use cr_preflight_profile::Rule;
use cr_preflight_tree::{Document, Field, MAX_DEPTH, Path};

use crate::cluster::{Lookups, Replies};
use crate::decide::Decider;
use crate::profiles::TypeName;
use crate::rules::{self, Context, Origin};
use crate::settings::Settings;
use crate::sites::{Implied, Subject};
use crate::stored::Stored;
use crate::verdict::{Addition, Coverage, Finding, Verdict};
use crate::{defaults, exemptions};

/// The largest object that is judged, as compact JSON.
pub const MAX_SIZE: usize = 3 << 20;

pub struct Request<'a> {
    pub object: Document<'a>,
    pub is_too_large: bool,
    pub stored: Option<Field<'a>>,
    /// What the request says, for an object that does not say it itself.
    pub name: TypeName<'a>,
    pub namespace: &'a str,
}

pub fn unreadable(problem: &str, fix: &str) -> Verdict {
    let finding = Finding::new(Rule::UnreadableRequest, Path::default(), problem.into(), fix.into());
    Verdict { denials: vec![finding], ..Verdict::default() }
}

/// Judges the object. Defaults are added to its tree.
pub fn judge<'a>(request: &Request<'a>, settings: &'a Settings, source: &'a Replies, arena: &'a Bump) -> Verdict {
    let object = request.object.root;
    let name = TypeName::of(object).unwrap_or(request.name);
    let stored = request.stored.filter(|stored| stored.is_map());
    let is_unchanged = |stored| exemptions::changes_nothing_judged(object, stored, settings.profiles().for_type(name));
    if exemptions::is_being_deleted(object)
        || stored.is_some_and(|stored| exemptions::is_being_deleted(stored) || is_unchanged(stored))
    {
        return Verdict::default();
    }
    if !object.is_map() {
        return unreadable("the request holds no object", "send a map with apiVersion, kind and metadata");
    } else if request.is_too_large {
        return unreadable("is larger than 3 MiB", "make it smaller");
    } else if request.object.too_deep {
        return unreadable(&format!("is nested more than {MAX_DEPTH} levels deep"), "make it flatter");
    }

    let namespace = object.at(&["metadata", "namespace"]).if_set().map_or(request.namespace, Field::text);
    let settings = settings.for_namespace(namespace);
    // An empty map that an operator writes back would look like an edit, once a part is written into it.
    let is_an_edit = || stored.is_none_or(|stored| !Stored::new(stored, object).is_only_written_back(object));
    let profiled = settings.wants_amounts().then(|| settings.profiles().for_type(name)).flatten();
    let with_implied_parts = profiled.filter(|profiled| Implied::are_in(*profiled) && is_an_edit());
    let implied = Implied::write_into(object, with_implied_parts, arena);
    // Else a part that has run all along would look new.
    if let Some(stored) = stored {
        Implied::write_into(stored, with_implied_parts, arena);
    }
    let subject = Subject::locate(object, name, namespace, settings.profiles(), arena);
    let stored = stored.map(|root| Stored::new(root, object));
    let stored = stored.as_ref();

    let lookups = Lookups::new(source, settings, arena);
    let decider = Decider::new(&subject, stored, settings, &lookups);
    let context =
        Context { subject: &subject, stored, settings, lookups: &lookups, sink: &decider, origin: Origin::Rule };
    let mut changes = defaults::apply(&context, &implied);
    if !settings.rules.are_all_off() {
        rules::run(&context);
    }
    let names = implied.take_out_unused().into_iter();
    changes.additions.splice(..0, names.map(|name| Addition { path: name.path(), value: name.text().to_owned() }));

    let coverage = match subject.profiled {
        Some(profiled) if profiled.is_workload() => Coverage::Workload,
        Some(profiled) => Coverage::Profile(profiled.profile.name().to_string()),
        None => Coverage::Shape,
    };
    Verdict { additions: changes.additions, removals: changes.removals, coverage, ..decider.into_verdict() }
}

//! The way of a request: exemptions, sites, defaults, rules, stored faults, severities. It knows nothing of waPC or files.

use bumpalo::Bump;
use cr_preflight_profile::Rule;
use cr_preflight_tree::{Document, Field, MAX_DEPTH, Pairing, Path};

use crate::cluster::{Lookups, Replies};
use crate::defaults::Added;
use crate::profiles::TypeName;
use crate::ratchet::Ledger;
use crate::rules::{self, Context, Sink, Stored};
use crate::settings::Settings;
use crate::severity::Tally;
use crate::sites::Subject;
use crate::verdict::{Coverage, Finding, Verdict};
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
    let finding =
        Finding { path: Path::default(), problem: problem.into(), fix: fix.into(), rule: Rule::UnreadableRequest };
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
    let locate = |root| Subject::locate(root, name, namespace, settings.profiles(), arena);
    let subject = locate(object);
    let stored = stored.map(|root| Stored { root, pairing: Pairing::with(root) });
    let mut added = defaults::add(&subject, stored.as_ref(), settings);

    let lookups = Lookups::new(source, settings, arena);
    let run = |subject: &Subject<'a>, stored: Option<&Stored<'a>>, sink: &dyn Sink<'a>| {
        if !settings.rules.are_all_off() {
            rules::run(&Context { subject, stored, settings, lookups: &lookups, sink });
        }
    };
    let tally = |added: &Added<'a>, excuses| {
        let tally = Tally::new(settings, object, excuses);
        added.tell(&tally);
        run(&subject, stored.as_ref(), &tally);
        (tally.met_a_profiles_fault(), tally.into_verdict())
    };
    // Most defaults clash with no rule of the operator's, and the one pass shows that, if it runs them without look-ups.
    let (may_clash, mut verdict) = tally(&added, None);
    if (may_clash || settings.rules.are_all_off() || lookups.may_read_any())
        && added.retreat(&subject, stored.as_ref(), settings)
    {
        (_, verdict) = tally(&added, None);
    }

    // Most updates have no denial, and never need the stored object's faults.
    let ledger = Ledger::default();
    let may_be_excused = |denial: &Finding| !settings.strict_updates || denial.rule.judges_an_edit();
    if let Some(stored) = stored.as_ref().filter(|_| verdict.denials.iter().any(may_be_excused)) {
        run(&locate(stored.root), None, &ledger);
        if !ledger.is_empty() {
            (_, verdict) = tally(&added, Some((&ledger, &stored.pairing)));
        }
    }
    verdict.additions = added.listed();
    verdict.coverage = match subject.profiled {
        Some(profiled) if profiled.is_workload() => Coverage::Workload,
        Some(profiled) => Coverage::Profile(profiled.profile.name().to_string()),
        None => Coverage::Shape,
    };
    verdict
}

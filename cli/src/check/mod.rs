//! `cr-preflight check`: reads the repository, has it judged, mends it if asked, and settles what is reported.

mod admission;
mod cluster;
mod judge;
mod managers;
mod nodes;
mod policies;
mod progress;
mod reach;
pub mod report;
mod sources;
mod stored;

use std::mem::ManuallyDrop;

use crate::Failure;
use crate::args::{CheckArgs, FailOn};
use crate::fix::{self, Wishes};
use crate::gate::{self, baseline};
use crate::input::{BadInput, files};
use crate::render::{self, Permissions};
use crate::repository::{self, Drafts};
pub use cluster::Dump;
pub use judge::{Judge, Surroundings};
pub use policies::Policies;
pub use progress::Progress;
pub use reach::Namespaces;
use report::Report;
use sources::Sources;
pub use stored::{Apply, LAST_APPLIED};

/// A bad file among the checked ones is reported beside the others' verdicts. Bad settings, stored objects or
/// dumps would make every verdict unsound, so then nothing is checked.
pub fn run(args: &CheckArgs) -> Report {
    check(args).unwrap_or_else(Report::from)
}

fn check(args: &CheckArgs) -> Result<Report, Failure> {
    let progress = Progress::start(reads_stdin(args)?);
    // The process ends soon, and freeing hundreds of CRDs would only delay that.
    let sources = ManuallyDrop::new(Sources::open(args, &progress)?);
    let report_on = |drafts: &Drafts, renders: bool| {
        let mut repository = repository::read(&args.paths, &args.excludes, drafts);
        let permissions = Permissions { remote: args.allow_remote, plugins: args.allow_plugins };
        let notes = if renders {
            render::replace_files(&mut repository, &args.paths, &args.excludes, permissions)
        } else {
            Vec::new()
        };
        if args.crds.is_empty() {
            repository.layout.stray_crds =
                repository::stray_crds::among(&repository.layout, &repository.input.resources);
        }
        let mut report = sources.report(repository.input, &repository.layout);
        report.notes.extend(notes);
        gate::silence(&mut report);
        report
    };

    // Edits are made where the text is, so they come from the files as they are written.
    let wishes = Wishes { unsafe_edits: args.unsafe_fixes, defaults: args.fix_defaults };
    let mends = (args.fix || args.diff).then(|| fix::plan(wishes, |drafts| report_on(drafts, false)));
    let (mended, unmended) =
        mends.as_ref().filter(|_| args.fix).map(|mends| mends.save(&args.paths)).unwrap_or_default();
    let mut report = report_on(&Drafts::new(), args.render);
    report.notes.extend(mended);
    report.errors.extend(unmended);
    report.diff = mends.filter(|_| args.diff).map(|mends| mends.diff());
    report.fails_on_warnings = args.fail_on == Some(FailOn::Warning);

    if let Some(file) = args.baseline.clone().or(args.write_baseline.then(|| baseline::USUAL_NAME.into())) {
        if args.write_baseline {
            baseline::write(&file, &report)?;
            report.notes.push(format!("wrote {0}; use it with --baseline {0}", file.display()));
        }
        baseline::apply(&file, &mut report)?;
    }
    gate::merge_repeats(&mut report);
    Ok(report)
}

fn reads_stdin(args: &CheckArgs) -> Result<bool, BadInput> {
    let has_stdin = |paths: &[std::path::PathBuf]| paths.iter().any(|path| files::is_stdin(path));
    let all = [&args.paths[..], &args.old, &args.cluster, &args.crds, args.settings.as_slice()];
    match all.into_iter().filter(|paths| has_stdin(paths)).count() {
        2.. => Err(BadInput::file("<stdin>", "can be read only once; give the others as files")),
        _ if (args.fix || args.diff) && has_stdin(&args.paths) => {
            Err(BadInput::file("<stdin>", "can't be mended; name the files"))
        }
        users => Ok(users > 0),
    }
}

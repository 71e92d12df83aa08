//! The failures that the product was started for.

use cr_preflight_harness::cases::{Case, Trial};
use cr_preflight_harness::files::in_project;

use crate::POLICY;

#[test]
fn each_case_gets_its_verdict_at_its_path_and_its_repair_passes_in_silence() {
    let cases = Case::read_all(&in_project("tests/cases")).unwrap();
    assert_eq!(cases.iter().filter(|case| case.is_founding()).count(), 16);
    let mut report = String::new();
    for case in &cases {
        let trial = Trial::run(&POLICY, case);
        report.extend(trial.misses().into_iter().map(|miss| trial.explain(miss)));
    }
    assert!(report.is_empty(), "\n{report}");
}

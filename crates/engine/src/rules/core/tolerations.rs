//! Tolerations.

use cr_preflight_kube::names::Format;
use cr_preflight_tree::Field;

use super::judge::Judge;
use crate::rules::Mend;

pub fn toleration<'a>(judge: Judge<'_, 'a>, toleration: Field<'a>) {
    let (operator, value) = (toleration.get("operator"), toleration.get("value"));
    // Nothing is merged into a toleration, so one that says anything at all is whole.
    let is_blank = !judge.is_complete() && !toleration.entries().any(Field::is_set);
    let comparison = if operator.is_set() { judge.word(operator) } else { (!is_blank).then_some("Equal") };
    match comparison {
        Some("Exists") if judge.word(value).is_some() => {
            say!(
                judge,
                judge.at(value).suggesting(Mend::Remove),
                "operator Exists takes no value",
                "remove the value, or use operator Equal"
            );
        }
        None | Some("Exists") => {}
        Some("Equal") if !toleration.get("key").is_set() => {
            say!(
                judge,
                // With only an effect, it may be one that the operator completes.
                judge.at(operator).doubtful_if(!judge.is_complete() && !operator.is_set() && !value.is_set()),
                "a toleration with no key needs operator Exists",
                "name the taint's key, or use Exists to tolerate all"
            );
        }
        Some("Equal") => judge.word(value).into_iter().for_each(|text| judge.format(value, text, Format::LabelValue)),
        Some(name @ ("Lt" | "Gt")) => {
            let is_number = value.is_set() && judge.word(value).is_none_or(|text| text.parse::<i64>().is_ok());
            let fault = if is_number { judge.at(operator).gated_from(35) } else { judge.at(operator) };
            say!(judge, fault, "operator {name} needs a whole number and Kubernetes 1.35", "use Equal or Exists");
        }
        Some(other) => judge.one_of(operator, other, &["Equal", "Exists"]),
    }
    let (seconds, effect) = (toleration.get("tolerationSeconds"), toleration.get("effect"));
    if seconds.integer().is_some()
        && (!effect.is_set() || judge.word(effect).is_some_and(|effect| effect != "NoExecute"))
    {
        say!(
            judge,
            judge.at(effect),
            "tolerationSeconds goes only with effect NoExecute",
            "use NoExecute, or remove tolerationSeconds"
        );
    }
}

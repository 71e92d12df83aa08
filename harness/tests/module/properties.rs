//! What must hold for any object, tried on the module itself, where `usize` has 32 bits and the
//! stack is small.

use std::collections::BTreeSet;

use cr_preflight_harness::cases::Attempt;
use cr_preflight_harness::round_trip::{self, KnownMaps};
use cr_preflight_harness::{HostCalls, Outcome, Response, request};
use json_patch::PatchOperation;
use serde_json::{Value, json};

use crate::samples::SAMPLES;
use crate::scramble::{changed_anywhere, changed_at, positions, rng, shuffled};
use crate::{POLICY, assert_well_formed};

#[track_caller]
fn answer(request: &Value, settings: &Value) -> Response {
    let response = POLICY.validate(request, settings, &HostCalls::none());
    assert_well_formed(&response, &format_args!("{settings} {request}"));
    response
}

/// Each sample's object, then `count` variants of it with one change each.
fn variants(count: usize) -> Vec<Value> {
    let mut rng = rng();
    let mut objects = Vec::new();
    for object in SAMPLES.iter().map(|sample| &sample.attempt.object) {
        objects.push(object.clone());
        objects.extend((0..count).map(|_| changed_anywhere(object, &mut rng)));
    }
    objects.retain(Value::is_object);
    objects
}

fn bounds() -> Value {
    json!({
        "cpu": {"maxLimit": "4", "maxLimitRequestRatio": 20},
        "memory": {"minRequest": "16Mi", "maxLimit": "16Gi"},
    })
}

fn bounds_and_defaults() -> Value {
    let mut settings = bounds();
    for (resource, request, limit) in [("cpu", "100m", "200m"), ("memory", "64Mi", "128Mi")] {
        settings[resource]["defaultRequest"] = request.into();
        settings[resource]["defaultLimit"] = limit.into();
    }
    settings
}

#[test]
fn any_json_at_any_position_gets_an_answer() {
    let mut rng = rng();
    for sample in SAMPLES.iter() {
        let original = &sample.attempt.object;
        for position in positions(original) {
            let changed = changed_at(original, &position, &mut rng);
            let other = changed_at(original, &position, &mut rng);
            for (stored, object, settings) in [
                (None, &changed, &sample.settings),
                (None, &other, &bounds_and_defaults()),
                (Some(original), &changed, &bounds_and_defaults()),
                (Some(&other), original, &sample.settings),
            ] {
                let attempt = Attempt {
                    object: object.clone(),
                    stored: stored.cloned(),
                    cluster: sample.attempt.cluster.clone(),
                };
                assert_well_formed(&attempt.apply(&POLICY, settings), &attempt);
            }
        }
    }
}

#[test]
fn any_json_in_a_looked_up_object_gets_an_answer() {
    let mut rng = rng();
    for sample in SAMPLES.iter() {
        let Some(neighbour) = sample.attempt.cluster.first() else {
            continue;
        };
        for position in positions(neighbour) {
            let mut attempt = sample.attempt.clone();
            attempt.cluster[0] = changed_at(neighbour, &position, &mut rng);
            assert_well_formed(&attempt.apply(&POLICY, &sample.settings), &attempt);
        }
    }
}

#[test]
fn any_json_in_the_settings_is_refused_or_works() {
    let mut rng = rng();
    let (mut refused, mut taken) = (0, 0);
    for sample in SAMPLES.iter() {
        for settings in [&sample.settings, &bounds_and_defaults()].repeat(4) {
            let settings = changed_anywhere(settings, &mut rng);
            if let Err(error) = POLICY.validate_settings(&settings) {
                assert!(!error.is::<wapc::errors::Error>(), "{error} for {settings}");
                refused += 1;
            } else {
                answer(&request::create(&sample.attempt.object), &settings);
                taken += 1;
            }
        }
    }
    assert!(refused > 0 && taken > 0);
}

#[test]
fn defaults_only_add_settle_in_one_pass_and_make_no_finding() {
    let faults = |response: &Response| -> BTreeSet<_> {
        let findings = response.findings().filter(|it| !matches!(it.rule, "default-added" | "default-withheld"));
        findings.map(|it| (it.path.to_owned(), it.rule.to_owned())).collect()
    };
    let mut defaulted = 0;
    for object in variants(15) {
        let without = answer(&request::create(&object), &bounds());
        assert_eq!(without.patch, None, "no default was set for {object}");
        let first = answer(&request::create(&object), &bounds_and_defaults());
        assert!(faults(&first).is_subset(&faults(&without)), "{first}for {object}");
        let (Some(patch), Some(completed)) = (&first.patch, &first.mutated_object) else {
            continue;
        };
        defaulted += 1;
        for operation in patch.iter() {
            // A null is as good as absent, and its key can't be added a second time.
            let before = object.pointer(operation.path().as_str());
            let adds = matches!(operation, PatchOperation::Add(_)) || before == Some(&Value::Null);
            assert!(adds, "{operation} on {object}");
        }
        let second = answer(&request::create(completed), &bounds_and_defaults());
        assert_eq!(second.patch, None, "a second pass changed {completed}");
        assert!(faults(&second).is_subset(&faults(&without)), "{second}for {completed}");
    }
    assert!(defaulted > 100, "only {defaulted} objects were defaulted");
}

#[test]
fn an_update_that_changes_nothing_is_admitted_untouched() {
    let mut settings = bounds_and_defaults();
    settings["strictUpdates"] = true.into();
    for object in variants(5) {
        let response = answer(&request::update(&object, &object), &settings);
        assert_eq!(response.outcome(), Outcome::Admit, "{response}for {object}");
        assert_eq!(response.patch, None, "for {object}");
    }
}

/// A new top-level key is a change, so the early exemption does not apply and the stored faults are weighed.
#[test]
fn an_edit_of_something_else_is_admitted_untouched() {
    let (mut faulty, mut defaultable) = (0, 0);
    for stored in variants(5) {
        let mut edited = stored.clone();
        edited["remark"] = "edited".into();
        let response = answer(&request::update(&stored, &edited), &bounds_and_defaults());
        assert!(response.allowed, "{response}for {stored}");
        assert_eq!(response.patch, None, "for {stored}");
        faulty += usize::from(response.to_string().contains("(already stored)"));
        defaultable += usize::from(answer(&request::create(&stored), &bounds_and_defaults()).patch.is_some());
    }
    assert!(faulty > 100 && defaultable > 100, "only {faulty} had a stored fault, and {defaultable} lacked a default");
}

#[test]
fn what_is_admitted_is_admitted_untouched_when_its_operator_writes_it_back() {
    let (mut rng, mut policy) = (rng(), POLICY.reused());
    let maps = KnownMaps::of(SAMPLES.iter().map(|sample| &sample.attempt.object));
    let mut grown = 0;
    for object in variants(3).iter().filter(|object| object["metadata"].is_object()) {
        for trip in round_trip::trips(&mut policy, &maps, object, &mut rng) {
            assert!(trip.is_harmless(), "{trip}for {object}");
            grown += usize::from(!trip.added.is_empty());
        }
    }
    assert!(grown > 100, "only {grown} round trips added a map");
}

#[test]
fn the_order_of_keys_does_not_matter() {
    let mut rng = rng();
    let mut judge = |payload: &Value| {
        let payload = shuffled(payload, &mut rng);
        let answer = POLICY.call("validate", payload.as_bytes(), &HostCalls::none());
        let response = Response::from_guest(answer, Some(&Value::Null));
        let lines: BTreeSet<_> = response.to_string().lines().map(String::from).collect();
        (response.allowed, lines, response.mutated_object)
    };
    for pair in variants(5).windows(2) {
        for request in [request::create(&pair[0]), request::update(&pair[0], &pair[1])] {
            let payload = json!({"request": request, "settings": bounds_and_defaults()});
            assert_eq!(judge(&payload), judge(&payload), "for {payload}");
        }
    }
}

const SECRET: &str = "73519246";

/// Puts `secret` in every environment variable and annotation, and gives every container one.
fn plant(value: &mut Value, secret: &Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| plant(item, secret)),
        Value::Object(fields) => {
            fields.values_mut().for_each(|field| plant(field, secret));
            if fields.contains_key("image") && fields.contains_key("name") {
                let env = json!([{"name": "TOKEN"}, {"name": "TOKEN", "valueFrom": {}}, {"name": "="}]);
                fields.entry("env").or_insert(env);
            }
            let env = fields.get_mut("env").and_then(Value::as_array_mut);
            for variable in env.into_iter().flatten().filter_map(Value::as_object_mut) {
                variable.insert("value".into(), secret.clone());
            }
            if let Some(Value::Object(metadata)) = fields.get_mut("metadata") {
                let added = json!({"not a key": 0, "cr-preflight/ignore": 0});
                metadata.entry("annotations").or_insert(added);
            }
            if let Some(Value::Object(annotations)) = fields.get_mut("annotations") {
                annotations.values_mut().for_each(|it| *it = secret.clone());
            }
        }
        _ => {}
    }
}

#[test]
fn no_environment_or_annotation_value_is_quoted() {
    let number: u32 = SECRET.parse().unwrap();
    let secrets = [json!(SECRET), json!(number), json!([SECRET]), json!({"a": SECRET})];
    let mut faulted = 0;
    for (sample, secret) in SAMPLES.iter().flat_map(|it| std::iter::repeat(it).zip(&secrets)) {
        let mut attempt = sample.attempt.clone();
        plant(&mut attempt.object, secret);
        (attempt.cluster.iter_mut()).for_each(|neighbour| plant(neighbour, secret));
        let response = attempt.apply(&POLICY, &sample.settings);
        assert_well_formed(&response, &attempt);
        assert!(!response.to_string().contains(SECRET), "{response}for {attempt:?}");
        faulted += response.findings().filter(|it| it.path.contains(".env[")).count();
    }
    assert!(faulted > 0, "no finding was about an environment variable");
}

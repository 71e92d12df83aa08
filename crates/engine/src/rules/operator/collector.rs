//! The OpenTelemetry Collector: endpoints that it listens on.

use cr_preflight_profile::{Rule, ValueFormat};
use cr_preflight_tree::Field;
use cr_preflight_tree::shown::Shown;

use super::applied::Applied;
use crate::rules::At;
use crate::sites::yaml_in;

/// The components of these types, each named `TYPE` or `TYPE/NAME`.
fn of_type<'a>(components: Field<'a>, types: &'static [&'static str]) -> impl Iterator<Item = Field<'a>> {
    components.entries().filter(|component| component.key().split('/').next().is_some_and(|kind| types.contains(&kind)))
}

pub fn endpoints(applied: &Applied) {
    applied.each_set(&mut |written| {
        let config = match written.str() {
            Some(text) if !text.contains("endpoint") => return,
            Some(_) => yaml_in(written, applied.scope.arena, &applied.context.subject.caps),
            None => Some(written),
        };
        let Some(config) = config else { return };
        let protocols = of_type(config.get("receivers"), &["otlp", "jaeger"])
            .flat_map(|receiver| receiver.get("protocols").entries());
        let listeners = of_type(config.get("exporters"), &["prometheus"])
            .chain(of_type(config.get("receivers"), &["zipkin"]))
            .chain(protocols);
        for listener in listeners.filter(|listener| listener.get("transport").text() != "unix") {
            let endpoint = listener.get("endpoint");
            // The operator's webhook puts a host before a receiver's bare port.
            let is_completed = |text: &str| {
                text.parse::<u16>().is_ok() && listener.lineage().any(|holder| holder.key() == "receivers")
            };
            if endpoint.str().is_some_and(|text| {
                !text.is_empty() && !text.contains('$') && !ValueFormat::HostPort.accepts(text) && !is_completed(text)
            }) {
                let shown = Shown(endpoint);
                say!(
                    applied,
                    Rule::CollectorEndpoint.at(endpoint),
                    "{shown} has no port",
                    "write HOST:PORT, such as 0.0.0.0:8889"
                );
            }
        }
    });
}

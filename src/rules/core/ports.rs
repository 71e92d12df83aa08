//! Containers' ports.

use rustc_hash::FxHashSet;

use super::judge::Judge;
use super::names::Format;
use super::shape::{PORT, PROTOCOL, Shape, Ty, optional, required, text};
use crate::document::Field;
use crate::rules::catalog::Rule;

pub static PORTS: Ty = Ty::Then(&Ty::List(&Ty::Map(&CONTAINER_PORT)), |judge, ports| {
    judge.under(Rule::InvalidPort).unique_by(ports, "name", "a port's name in this container");
});

static CONTAINER_PORT: Shape = Shape::new(
    "a port",
    &[
        required("containerPort", PORT),
        optional("name", Ty::Named(Format::PortName)),
        optional("protocol", PROTOCOL),
        optional("hostPort", PORT),
        text("hostIP"),
    ],
)
.rule(Rule::InvalidPort);

/// A port given by number or by name. Zero and the empty name are left to the caller.
pub fn number_or_name<'a>(judge: Judge<'_, 'a>, port: Field<'a>) {
    match (port.integer(), port.str()) {
        (Some(0), _) => {}
        (Some(number), _) => judge.range(port, number, 1, 65535),
        (_, Some(_)) => judge.word(port).into_iter().for_each(|name| judge.format(port, name, Format::PortName)),
        _ => judge.wrong_type(port, "a port's number or name"),
    }
}

/// Ports on the Node: each can be taken once by containers that run together.
pub fn on_the_host<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    let judge = judge.under(Rule::InvalidPort);
    let shares_network = pod.get("hostNetwork").is_true();
    let mut taken = FxHashSet::default();
    // Init containers run one at a time, so each has a set of its own.
    let turns = pod
        .get("containers")
        .items()
        .map(|main| (None, main))
        .chain(pod.get("initContainers").items().map(|init| (init.index(), init)));
    for (turn, container) in turns {
        for port in container.get("ports").items() {
            let (host, inner) = (port.get("hostPort"), port.get("containerPort"));
            let written = host.integer().filter(|number| *number != 0);
            let Some(number) = written.or_else(|| inner.integer().filter(|_| shares_network)) else { continue };
            let protocol = port.get("protocol").if_set().map_or("TCP", Field::text);
            if shares_network && turn.is_none() && inner.integer().is_some_and(|inner| inner != number) {
                say!(judge, judge.at(host), "with hostNetwork it must equal containerPort", "remove it");
            } else if !taken.insert((turn, number, protocol, port.get("hostIP").text())) {
                say!(
                    judge,
                    judge.at(if written.is_some() { host } else { inner }),
                    "port {number} of the Node is taken twice",
                    "change one of the two"
                );
            }
        }
    }
}

//! Reading amounts out of fields, and showing them as the user wrote them.

use std::fmt;

use crate::document::{Field, Value};
use crate::quantity::Quantity;
use crate::text::{Quoted, Shortened};

impl Field<'_> {
    pub fn quantity(self) -> Option<Quantity> {
        match self.value() {
            Value::Text(text) | Value::Number(text) => Quantity::parse(text),
            Value::Small(number @ 0..) => Some(Quantity::whole(number.cast_unsigned().into())),
            Value::Small(number) => Quantity::parse(&number.to_string()),
            _ => None,
        }
    }
}

/// In a resources block, the field that says what the container requests: Kubernetes takes a lone limit as the request.
pub fn effective_request<'a>(block: Field<'a>, resource: &'a str) -> Field<'a> {
    let request = block.at(&["requests", resource]);
    if request.exists() { request } else { block.at(&["limits", resource]) }
}

/// What a pod's containers request at their peak: sidecars run beside all that starts after them, other init containers alone.
pub fn pod_request<'a>(pod: Field<'a>, resource: &'a str) -> Quantity {
    let request = |container: Field<'a>| {
        let quantity = effective_request(container.get("resources"), resource).quantity();
        quantity.map_or(0, |quantity| quantity.thousandths().max(0))
    };
    let (mut running, mut peak) = (0i128, 0);
    for init in pod.get("initContainers").items() {
        let with_it = running.saturating_add(request(init));
        peak = with_it.max(peak);
        if init.get("restartPolicy").text() == "Always" {
            running = with_it;
        }
    }
    let settled = pod.get("containers").items().map(request).fold(running, i128::saturating_add);
    Quantity::from_thousandths(settled.max(peak).cast_unsigned())
}

/// A number or quantity in a message, without quotes.
pub struct Plain<'a>(pub Field<'a>);

impl fmt::Display for Plain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.scalar() {
            Some(text) => Shortened(&text, 48).fmt(f),
            None => f.write_str(self.0.type_name()),
        }
    }
}

/// Any value in a message: a string in quotes, and a map or list only by its type.
pub struct Shown<'a>(pub Field<'a>);

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.str() {
            Some(text) => Quoted(text).fmt(f),
            None => Plain(self.0).fmt(f),
        }
    }
}

/// A field's path in a message.
pub struct PathOf<'a>(pub Field<'a>);

impl fmt::Display for PathOf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.path().fmt(f)
    }
}

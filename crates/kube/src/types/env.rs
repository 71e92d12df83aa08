//! Environment variables, and the references that they share with downward API volumes.

use crate::check::Check;
use crate::names::Format;
use crate::shape::{DNS_LABEL, SUBDOMAIN, Shape, Topic, Ty, flag, map, optional, required, text};

pub static VARIABLES: Ty = Ty::List(&Ty::Map(&VARIABLE));
pub static SOURCES: Ty = Ty::List(&Ty::Map(&SOURCE));

const NAME: Ty = Ty::Then(&Ty::Text, Check::VariableName);

static VARIABLE: Shape =
    Shape::new("an environment variable", &[required("name", NAME), text("value"), map("valueFrom", &VALUE_FROM)])
        .whole()
        .topic(Topic::Env);

pub static VALUE_FROM: Shape = Shape::new(
    "valueFrom",
    &[
        map("secretKeyRef", &KEY_REFERENCE),
        map("fieldRef", &FIELD_REFERENCE),
        map("configMapKeyRef", &KEY_REFERENCE),
        map("resourceFieldRef", &RESOURCE_REFERENCE),
        map("fileKeyRef", &FILE_REFERENCE).since(35).added(34),
    ],
)
.whole()
.check(Check::ValueFrom);

static KEY_REFERENCE: Shape = Shape::new(
    "a reference to a key",
    &[required("name", SUBDOMAIN), required("key", Ty::Named(Format::DataKey)), flag("optional")],
);

static FILE_REFERENCE: Shape = Shape::new(
    "a reference to a file",
    &[
        required("volumeName", DNS_LABEL),
        required("path", Ty::Named(Format::WithoutBacksteps)),
        required("key", NAME),
        flag("optional"),
    ],
);

pub static FIELD_REFERENCE: Shape = Shape::new(
    "a reference to a field",
    &[optional("apiVersion", Ty::OneOf(&["v1"])), required("fieldPath", Ty::Then(&Ty::Text, Check::FieldPath))],
);

pub static RESOURCE_REFERENCE: Shape = Shape::new(
    "a reference to a resource",
    &[required("resource", Ty::Text), text("containerName"), optional("divisor", Ty::Any)],
)
.check(Check::ResourceReference);

pub static SOURCE: Shape = Shape::new(
    "a source of variables",
    &[optional("prefix", NAME), map("configMapRef", &WHOLE_OBJECT), map("secretRef", &WHOLE_OBJECT)],
)
.whole()
.topic(Topic::Env)
.check(Check::VariableSource);

static WHOLE_OBJECT: Shape =
    Shape::new("a reference", &[required("name", Ty::Text), flag("optional")]).check(Check::WholeObject);

//! Node affinity, and pod affinity and anti-affinity.

use super::labels::SELECTOR;
use crate::check::Check;
use crate::selector::{PREFERRED, REQUIRED};
use crate::shape::{DNS_LABEL, LABEL_KEY, SUBDOMAIN, Shape, TEXTS, Topic, Ty, explicit, map, optional, required};

pub static AFFINITY: Shape = Shape::new(
    "an affinity",
    &[map("nodeAffinity", &NODE_AFFINITY), map("podAffinity", &POD_AFFINITY), map("podAntiAffinity", &POD_AFFINITY)],
)
.topic(Topic::Affinity);

pub static NODE_AFFINITY: Shape = Shape::new(
    "a node affinity",
    &[map(REQUIRED, &NODE_TERMS), optional(PREFERRED, Ty::List(&Ty::Map(&PREFERRED_NODE_TERM)))],
);

static NODE_TERMS: Shape =
    Shape::new("a required node affinity", &[required("nodeSelectorTerms", Ty::List(&Ty::Map(&NODE_TERM)))]).whole();

const WEIGHT: Ty = Ty::Int(1, 100);

static PREFERRED_NODE_TERM: Shape =
    Shape::new("a preferred term", &[explicit("weight", WEIGHT), map("preference", &NODE_TERM)])
        .whole()
        .check(Check::WeightedTerm);

static NODE_TERM: Shape = Shape::new(
    "a node selector term",
    &[
        optional("matchExpressions", Ty::List(&Ty::Map(&NODE_EXPRESSION))),
        optional("matchFields", Ty::List(&Ty::Map(&FIELD_EXPRESSION))),
    ],
);

static NODE_EXPRESSION: Shape = Shape::new(
    "an expression",
    &[
        required("key", LABEL_KEY),
        required("operator", Ty::OneOf(&["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"])),
        optional("values", TEXTS),
    ],
)
.check(Check::NodeExpression);

static FIELD_EXPRESSION: Shape = Shape::new(
    "a field expression",
    &[
        required("key", Ty::OneOf(&["metadata.name"])),
        required("operator", Ty::OneOf(&["In", "NotIn"])),
        optional("values", Ty::List(&SUBDOMAIN)),
    ],
)
.check(Check::FieldExpression);

pub static POD_AFFINITY: Shape = Shape::new(
    "a pod affinity",
    &[optional(REQUIRED, Ty::List(&Ty::Map(&POD_TERM))), optional(PREFERRED, Ty::List(&Ty::Map(&PREFERRED_POD_TERM)))],
);

static PREFERRED_POD_TERM: Shape =
    Shape::new("a preferred term", &[explicit("weight", WEIGHT), required("podAffinityTerm", Ty::Map(&POD_TERM))])
        .whole()
        .check(Check::WeightedTerm);

static POD_TERM: Shape = Shape::new(
    "a pod affinity term",
    &[
        optional("labelSelector", SELECTOR),
        optional("topologyKey", LABEL_KEY),
        optional("namespaces", Ty::List(&DNS_LABEL)),
        optional("namespaceSelector", SELECTOR),
        optional("matchLabelKeys", Ty::List(&LABEL_KEY)).since(31).added(29),
        optional("mismatchLabelKeys", Ty::List(&LABEL_KEY)).since(31).added(29),
    ],
)
.whole()
.check(Check::PodTerm);

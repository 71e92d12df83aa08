//! Labels, annotations and label selectors.

use crate::check::Check;
use crate::shape::{LABEL_KEY, Shape, TEXTS, Topic, Ty, optional, required, text};

pub const LABELS: Ty = Ty::Then(&Ty::TextMap, Check::Labels);
pub const ANNOTATIONS: Ty = Ty::Then(&Ty::TextMap, Check::Annotations);
pub static SELECTOR: Ty = Ty::Map(&LABEL_SELECTOR);

pub static METADATA: Shape = Shape::new(
    "metadata",
    &[
        optional("labels", LABELS),
        optional("annotations", ANNOTATIONS),
        text("name"),
        text("generateName"),
        text("namespace"),
        optional("creationTimestamp", Ty::Any),
        optional("finalizers", TEXTS),
        optional("ownerReferences", Ty::Any),
    ],
);

static LABEL_SELECTOR: Shape = Shape::new(
    "a label selector",
    &[optional("matchLabels", LABELS), optional("matchExpressions", Ty::List(&Ty::Map(&EXPRESSION)))],
)
.topic(Topic::Selector);

static EXPRESSION: Shape = Shape::new(
    "an expression",
    &[
        required("key", LABEL_KEY),
        required("operator", Ty::OneOf(&["In", "NotIn", "Exists", "DoesNotExist"])),
        optional("values", TEXTS),
    ],
)
.whole()
.check(Check::LabelExpression);

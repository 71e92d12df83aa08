//! PersistentVolumeClaims.

use super::labels::{METADATA, SELECTOR};
use super::resources::AMOUNTS;
use crate::check::Check;
use crate::shape::{SUBDOMAIN, Shape, Topic, Ty, explicit, map, optional, required, text};

pub static CLAIM: Shape = Shape::new(
    "a claim template",
    &[
        map("metadata", &METADATA),
        required("spec", Ty::Map(&CLAIM_SPEC)),
        text("apiVersion"),
        text("kind"),
        optional("status", Ty::Any),
    ],
)
.topic(Topic::Claim);

pub static CLAIM_SPEC: Shape = Shape::new(
    "a claim",
    &[
        required(
            "accessModes",
            Ty::List(&Ty::OneOf(&["ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"])),
        ),
        map("resources", &CLAIM_RESOURCES),
        optional("storageClassName", SUBDOMAIN),
        explicit("volumeMode", Ty::OneOf(&["Filesystem", "Block"])),
        optional("selector", SELECTOR),
        text("volumeName"),
        map("dataSource", &DATA_SOURCE),
        map("dataSourceRef", &DATA_SOURCE),
        optional("volumeAttributesClassName", SUBDOMAIN).since(34).added(29),
    ],
)
.topic(Topic::Claim)
.check(Check::Claim);

static CLAIM_RESOURCES: Shape =
    Shape::new("a claim's resources", &[optional("requests", AMOUNTS), optional("limits", AMOUNTS)]);
static DATA_SOURCE: Shape =
    Shape::new("a data source", &[text("apiGroup"), text("kind"), text("name"), text("namespace")]).whole();

//! Volume mounts and devices, and whether the volumes that they name exist.

use crate::check::Check;
use crate::names::Format;
use crate::shape::{Shape, Topic, Ty, explicit, flag, optional, required};

pub static MOUNTS: Ty = Ty::Then(&Ty::List(&Ty::Map(&MOUNT)), Check::MountList);

pub static DEVICES: Ty = Ty::Then(&Ty::List(&Ty::Map(&DEVICE)), Check::Devices);

const INNER_PATH: Ty = Ty::Named(Format::RelativePath);

static MOUNT: Shape = Shape::new(
    "a mount",
    &[
        required("name", Ty::Text),
        required("mountPath", Ty::Text),
        flag("readOnly"),
        optional("subPath", INNER_PATH),
        optional("subPathExpr", INNER_PATH),
        explicit("mountPropagation", Ty::OneOf(&["None", "HostToContainer", "Bidirectional"])),
        explicit("recursiveReadOnly", Ty::OneOf(&["Disabled", "IfPossible", "Enabled"])).since(31).added(30),
    ],
)
.topic(Topic::Mount)
.check(Check::Mount);

static DEVICE: Shape =
    Shape::new("a device", &[required("name", Ty::Text), required("devicePath", Ty::Named(Format::WithoutBacksteps))])
        .topic(Topic::Mount);

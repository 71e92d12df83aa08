//! Security contexts of containers and pods.

use crate::check::Check;
use crate::names::Format;
use crate::shape::{COUNT, SUBDOMAIN, Shape, TEXTS, Topic, Ty, explicit, flag, map, optional, required, text};

pub static CONTAINER_SECURITY: Shape = Shape::new(
    "a container's security context",
    &[
        flag("allowPrivilegeEscalation"),
        map("capabilities", &CAPABILITIES),
        flag("readOnlyRootFilesystem"),
        flag("runAsNonRoot"),
        optional("runAsUser", COUNT),
        optional("runAsGroup", COUNT),
        flag("privileged"),
        map("seccompProfile", &SECCOMP),
        map("appArmorProfile", &APP_ARMOR).since(30),
        map("seLinuxOptions", &SE_LINUX),
        map("windowsOptions", &WINDOWS),
        explicit("procMount", Ty::OneOf(&["Default", "Unmasked"])).since(33).added(12),
    ],
)
.topic(Topic::SecurityContext)
.check(Check::ContainerSecurity);

pub static POD_SECURITY: Shape = Shape::new(
    "a pod's security context",
    &[
        flag("runAsNonRoot"),
        optional("runAsUser", COUNT),
        optional("runAsGroup", COUNT),
        optional("fsGroup", COUNT),
        map("seccompProfile", &SECCOMP),
        explicit("fsGroupChangePolicy", Ty::OneOf(&["OnRootMismatch", "Always"])),
        optional("supplementalGroups", Ty::List(&COUNT)),
        explicit("supplementalGroupsPolicy", Ty::OneOf(&["Merge", "Strict"])).since(33).added(31),
        optional("sysctls", Ty::Then(&Ty::List(&Ty::Map(&SYSCTL)), Check::Sysctls)),
        map("appArmorProfile", &APP_ARMOR).since(30),
        map("seLinuxOptions", &SE_LINUX),
        explicit("seLinuxChangePolicy", Ty::Then(&Ty::OneOf(&["Recursive", "MountOption"]), Check::SeLinuxChange))
            .since(33)
            .added(32),
        map("windowsOptions", &WINDOWS),
    ],
)
.topic(Topic::SecurityContext);

static CAPABILITIES: Shape = Shape::new("capabilities", &[optional("add", TEXTS), optional("drop", TEXTS)]);
static SE_LINUX: Shape = Shape::new("SELinux options", &[text("level"), text("role"), text("type"), text("user")]);
static SYSCTL: Shape = Shape::new("a sysctl", &[required("name", Ty::Named(Format::Sysctl)), text("value")]).whole();

const PROFILE_TYPE: Ty = Ty::OneOf(&["RuntimeDefault", "Localhost", "Unconfined"]);

static SECCOMP: Shape = Shape::new(
    "a seccomp profile",
    &[required("type", PROFILE_TYPE), optional("localhostProfile", Ty::Named(Format::RelativePath))],
)
.whole()
.check(Check::Seccomp);

static APP_ARMOR: Shape =
    Shape::new("an AppArmor profile", &[required("type", PROFILE_TYPE), text("localhostProfile")])
        .whole()
        .check(Check::AppArmor);

static WINDOWS: Shape = Shape::new(
    "Windows options",
    &[
        explicit("gmsaCredentialSpecName", SUBDOMAIN),
        explicit("gmsaCredentialSpec", Ty::Then(&Ty::Text, Check::CredentialSpec)),
        explicit("runAsUserName", Ty::Then(&Ty::Text, Check::WindowsUser)),
        flag("hostProcess"),
    ],
);

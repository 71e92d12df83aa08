//! Volume sources that name outside storage.

use crate::check::Check;
use crate::names::Format;
use crate::shape::{DNS_LABEL, INT, Key, SUBDOMAIN, Shape, TEXTS, Ty, explicit, flag, map, optional, required, text};

const fn needed(name: &'static str) -> Key {
    required(name, Ty::Text)
}

const FS_TYPE: Key = text("fsType");
const READ_ONLY: Key = flag("readOnly");
const BYTE: Ty = Ty::Int(0, 255);

pub static REFERENCE: Shape = Shape::new("a reference", &[text("name")]);
static NAMED_REFERENCE: Shape = Shape::new("a reference", &[needed("name")]);
static SECRET_REFERENCE: Shape = Shape::new("a reference", &[required("name", SUBDOMAIN)]);

pub static CSI: Shape = Shape::new(
    "a csi volume",
    &[
        needed("driver"),
        FS_TYPE,
        READ_ONLY,
        optional("volumeAttributes", Ty::TextMap),
        map("nodePublishSecretRef", &SECRET_REFERENCE),
    ],
)
.whole()
.check(Check::Csi);

pub static NFS: Shape =
    Shape::new("an nfs volume", &[needed("server"), needed("path"), READ_ONLY]).whole().check(Check::Nfs);

pub static ISCSI: Shape = Shape::new(
    "an iscsi volume",
    &[
        needed("targetPortal"),
        needed("iqn"),
        optional("lun", BYTE),
        FS_TYPE,
        READ_ONLY,
        optional("portals", TEXTS),
        text("iscsiInterface"),
        text("initiatorName"),
        flag("chapAuthDiscovery"),
        flag("chapAuthSession"),
        map("secretRef", &REFERENCE),
    ],
)
.whole()
.check(Check::Iscsi);

pub static FIBRE_CHANNEL: Shape = Shape::new(
    "an fc volume",
    &[optional("targetWWNs", TEXTS), optional("wwids", TEXTS), optional("lun", INT), FS_TYPE, READ_ONLY],
)
.whole()
.check(Check::FibreChannel);

pub static AWS_BLOCK_STORE: Shape =
    Shape::new("an EBS volume", &[needed("volumeID"), optional("partition", BYTE), FS_TYPE, READ_ONLY]).whole();
pub static GCE_DISK: Shape =
    Shape::new("a GCE disk", &[needed("pdName"), optional("partition", BYTE), FS_TYPE, READ_ONLY]).whole();
pub static AZURE_FILE: Shape =
    Shape::new("an Azure share", &[needed("secretName"), needed("shareName"), READ_ONLY]).whole();

pub static AZURE_DISK: Shape = Shape::new(
    "an Azure disk",
    &[
        needed("diskName"),
        needed("diskURI"),
        explicit("cachingMode", Ty::OneOf(&["None", "ReadOnly", "ReadWrite"])),
        explicit("kind", Ty::OneOf(&["Shared", "Dedicated", "Managed"])),
        FS_TYPE,
        READ_ONLY,
    ],
)
.whole()
.check(Check::AzureDisk);

pub static CEPHFS: Shape = Shape::new(
    "a cephfs volume",
    &[
        required("monitors", TEXTS),
        text("path"),
        text("user"),
        text("secretFile"),
        map("secretRef", &REFERENCE),
        READ_ONLY,
    ],
)
.whole();

pub static RBD: Shape = Shape::new(
    "an rbd volume",
    &[
        required("monitors", TEXTS),
        needed("image"),
        text("pool"),
        text("user"),
        text("keyring"),
        map("secretRef", &REFERENCE),
        FS_TYPE,
        READ_ONLY,
    ],
)
.whole();

pub static CINDER: Shape =
    Shape::new("a cinder volume", &[needed("volumeID"), map("secretRef", &NAMED_REFERENCE), FS_TYPE, READ_ONLY])
        .whole();

pub static FLEX: Shape = Shape::new(
    "a flexVolume",
    &[needed("driver"), optional("options", Ty::TextMap), map("secretRef", &REFERENCE), FS_TYPE, READ_ONLY],
)
.whole()
.check(Check::FlexVolume);

pub static FLOCKER: Shape =
    Shape::new("a flocker volume", &[text("datasetName"), text("datasetUUID")]).whole().check(Check::Flocker);

pub static GIT_REPO: Shape = Shape::new(
    "a gitRepo volume",
    &[needed("repository"), text("revision"), optional("directory", Ty::Named(Format::RelativePath))],
)
.whole();

pub static GLUSTERFS: Shape =
    Shape::new("a glusterfs volume", &[needed("endpoints"), needed("path"), READ_ONLY]).whole();
pub static PHOTON: Shape = Shape::new("a Photon disk", &[needed("pdID"), FS_TYPE]).whole();
pub static PORTWORX: Shape = Shape::new("a Portworx volume", &[needed("volumeID"), FS_TYPE, READ_ONLY]).whole();
pub static VSPHERE: Shape = Shape::new(
    "a vSphere volume",
    &[needed("volumePath"), text("storagePolicyID"), text("storagePolicyName"), FS_TYPE],
)
.whole();

pub static QUOBYTE: Shape = Shape::new(
    "a quobyte volume",
    &[needed("registry"), needed("volume"), text("tenant"), text("user"), text("group"), READ_ONLY],
)
.whole()
.check(Check::Quobyte);

pub static SCALE_IO: Shape = Shape::new(
    "a scaleIO volume",
    &[
        needed("gateway"),
        needed("system"),
        needed("volumeName"),
        text("protectionDomain"),
        text("storageMode"),
        text("storagePool"),
        flag("sslEnabled"),
        map("secretRef", &REFERENCE),
        FS_TYPE,
        READ_ONLY,
    ],
)
.whole();

pub static STORAGE_OS: Shape = Shape::new(
    "a storageos volume",
    &[
        required("volumeName", DNS_LABEL),
        optional("volumeNamespace", DNS_LABEL),
        map("secretRef", &NAMED_REFERENCE),
        FS_TYPE,
        READ_ONLY,
    ],
)
.whole();

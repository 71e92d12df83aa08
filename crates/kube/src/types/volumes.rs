//! Volumes, and the sources that Kubernetes itself provides.

use super::claim::CLAIM;
use super::container::PULL_POLICY;
use super::env::{FIELD_REFERENCE, RESOURCE_REFERENCE};
use super::quantities::AMOUNT;
use super::storage_drivers as drivers;
use crate::check::Check;
use crate::names::Format;
use crate::shape::{DNS_LABEL, Shape, Topic, Ty, explicit, flag, map, optional, required, text};

pub static VOLUMES: Ty = Ty::Then(&Ty::List(&Ty::Map(&VOLUME)), Check::VolumeList);

pub static VOLUME: Shape = Shape::new(
    "a volume",
    &[
        required("name", DNS_LABEL),
        map("configMap", &CONFIG_MAP),
        map("secret", &SECRET),
        map("emptyDir", &EMPTY_DIR),
        map("persistentVolumeClaim", &CLAIM_REFERENCE),
        map("hostPath", &HOST_PATH),
        map("projected", &PROJECTED),
        map("downwardAPI", &DOWNWARD_API),
        map("ephemeral", &EPHEMERAL),
        map("image", &IMAGE).since(35).added(31),
        map("csi", &drivers::CSI),
        map("nfs", &drivers::NFS),
        map("iscsi", &drivers::ISCSI),
        map("fc", &drivers::FIBRE_CHANNEL),
        map("awsElasticBlockStore", &drivers::AWS_BLOCK_STORE),
        map("azureDisk", &drivers::AZURE_DISK),
        map("azureFile", &drivers::AZURE_FILE),
        map("cephfs", &drivers::CEPHFS),
        map("cinder", &drivers::CINDER),
        map("flexVolume", &drivers::FLEX),
        map("flocker", &drivers::FLOCKER),
        map("gcePersistentDisk", &drivers::GCE_DISK),
        map("gitRepo", &drivers::GIT_REPO),
        map("glusterfs", &drivers::GLUSTERFS),
        map("photonPersistentDisk", &drivers::PHOTON),
        map("portworxVolume", &drivers::PORTWORX),
        map("quobyte", &drivers::QUOBYTE),
        map("rbd", &drivers::RBD),
        map("scaleIO", &drivers::SCALE_IO),
        map("storageos", &drivers::STORAGE_OS),
        map("vsphereVolume", &drivers::VSPHERE),
    ],
)
.topic(Topic::Volume)
.check(Check::Volume);

const MODE: Ty = Ty::Then(&Ty::Long, Check::FileMode);
const FILE_PATH: Ty = Ty::Named(Format::ProjectedPath);
static KEY_FILES: Ty = Ty::List(&Ty::Map(&KEY_FILE));
static POD_FILES: Ty = Ty::List(&Ty::Map(&POD_FILE));

static CONFIG_MAP: Shape = Shape::new(
    "a configMap volume",
    &[required("name", Ty::Text), optional("defaultMode", MODE), optional("items", KEY_FILES), flag("optional")],
);

static SECRET: Shape = Shape::new(
    "a secret volume",
    &[required("secretName", Ty::Text), optional("defaultMode", MODE), optional("items", KEY_FILES), flag("optional")],
);

static KEY_FILE: Shape =
    Shape::new("an item", &[required("key", Ty::Text), required("path", FILE_PATH), optional("mode", MODE)]).whole();
static EMPTY_DIR: Shape = Shape::new("an emptyDir", &[text("medium"), optional("sizeLimit", AMOUNT)]);
static CLAIM_REFERENCE: Shape =
    Shape::new("a reference to a claim", &[required("claimName", Ty::Text), flag("readOnly")]);
static IMAGE: Shape =
    Shape::new("an image volume", &[required("reference", Ty::Text), optional("pullPolicy", PULL_POLICY)]);

static HOST_PATH: Shape = Shape::new(
    "a hostPath",
    &[
        required("path", Ty::Named(Format::WithoutBacksteps)),
        optional(
            "type",
            Ty::OneOf(&[
                "Directory",
                "DirectoryOrCreate",
                "File",
                "FileOrCreate",
                "Socket",
                "CharDevice",
                "BlockDevice",
            ]),
        ),
    ],
)
.whole();

static EPHEMERAL: Shape = Shape::new("an ephemeral volume", &[required("volumeClaimTemplate", Ty::Map(&CLAIM))])
    .whole()
    .check(Check::Ephemeral);

static DOWNWARD_API: Shape =
    Shape::new("a downwardAPI volume", &[optional("defaultMode", MODE), optional("items", POD_FILES)]);

pub static POD_FILE: Shape = Shape::new(
    "an item",
    &[
        required("path", FILE_PATH),
        map("fieldRef", &FIELD_REFERENCE),
        map("resourceFieldRef", &RESOURCE_REFERENCE),
        optional("mode", MODE),
    ],
)
.whole()
.check(Check::PodFile);

static PROJECTED: Shape = Shape::new(
    "a projected volume",
    &[optional("defaultMode", MODE), optional("sources", Ty::List(&Ty::Map(&PROJECTION)))],
)
.whole()
.check(Check::Projected);

static PROJECTION: Shape = Shape::new(
    "a projected source",
    &[
        map("configMap", &PROJECTED_OBJECT),
        map("secret", &PROJECTED_OBJECT),
        map("downwardAPI", &PROJECTED_POD_FILES),
        map("serviceAccountToken", &TOKEN),
        optional("clusterTrustBundle", Ty::Any),
        optional("podCertificate", Ty::Any).since(37).added(34),
    ],
)
.check(Check::Projection);

static PROJECTED_OBJECT: Shape =
    Shape::new("a projected object", &[required("name", Ty::Text), optional("items", KEY_FILES), flag("optional")]);
static PROJECTED_POD_FILES: Shape = Shape::new("projected pod fields", &[optional("items", POD_FILES)]);

static TOKEN: Shape = Shape::new(
    "a projected token",
    &[
        required("path", Ty::Then(&Ty::Text, Check::TokenPath)),
        text("audience"),
        explicit("expirationSeconds", Ty::Then(&Ty::Long, Check::TokenLifetime)),
    ],
)
.whole();

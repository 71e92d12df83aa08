//! Volumes, and the sources that Kubernetes itself provides.

use super::claim::CLAIM;
use super::container::PULL_POLICY;
use super::env::{FIELD_REFERENCE, RESOURCE_REFERENCE};
use super::judge::Judge;
use super::names::Format;
use super::quantities::AMOUNT;
use super::shape::{DNS_LABEL, Shape, Ty, explicit, flag, map, optional, required, text};
use super::storage_drivers as drivers;
use crate::document::Field;
use crate::rules::catalog::Rule;

pub static VOLUMES: Ty = Ty::Then(&Ty::List(&Ty::Map(&VOLUME)), |judge, volumes| {
    let mut names = volumes.items().filter(|volume| !is_dropped(judge, *volume)).map(|volume| volume.get("name"));
    judge.under(Rule::InvalidVolume).unique(&mut names, "a volume's name");
});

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
        map("image", &IMAGE),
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
.rule(Rule::InvalidVolume)
.check(volume);

const MODE: Ty = Ty::Then(&Ty::Long, file_mode);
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
    .check(|judge, ephemeral| {
        let metadata = ephemeral.at(&["volumeClaimTemplate", "metadata"]);
        for key in ["name", "generateName", "namespace", "finalizers", "ownerReferences"] {
            metadata
                .get(key)
                .if_set()
                .into_iter()
                .for_each(|field| judge.forbid(field, "in an ephemeral volume's claim"));
        }
    });

static DOWNWARD_API: Shape =
    Shape::new("a downwardAPI volume", &[optional("defaultMode", MODE), optional("items", POD_FILES)]);

static POD_FILE: Shape = Shape::new(
    "an item",
    &[
        required("path", FILE_PATH),
        map("fieldRef", &FIELD_REFERENCE),
        map("resourceFieldRef", &RESOURCE_REFERENCE),
        optional("mode", MODE),
    ],
)
.whole()
.check(|judge, file| judge.exactly_one(file, &POD_FILE, &["fieldRef", "resourceFieldRef"]));

static PROJECTED: Shape = Shape::new(
    "a projected volume",
    &[optional("defaultMode", MODE), optional("sources", Ty::List(&Ty::Map(&PROJECTION)))],
)
.whole()
.check(|judge, volume| {
    let sources = volume.get("sources").items().flat_map(Field::entries);
    let mut paths = sources.flat_map(|source| source.get("items").items()).map(|item| item.get("path"));
    judge.unique(&mut paths, "a file in this volume");
});

static PROJECTION: Shape = Shape::new(
    "a projected source",
    &[
        map("configMap", &PROJECTED_OBJECT),
        map("secret", &PROJECTED_OBJECT),
        map("downwardAPI", &PROJECTED_POD_FILES),
        map("serviceAccountToken", &TOKEN),
        optional("clusterTrustBundle", Ty::Any),
        optional("podCertificate", Ty::Any),
    ],
)
.check(|judge, source| {
    one_source(judge, source, &["configMap", "secret", "downwardAPI", "serviceAccountToken"].map(|key| source.get(key)))
});

static PROJECTED_OBJECT: Shape =
    Shape::new("a projected object", &[required("name", Ty::Text), optional("items", KEY_FILES), flag("optional")]);
static PROJECTED_POD_FILES: Shape = Shape::new("projected pod fields", &[optional("items", POD_FILES)]);

static TOKEN: Shape = Shape::new(
    "a projected token",
    &[
        required("path", FILE_PATH),
        text("audience"),
        explicit(
            "expirationSeconds",
            Ty::Then(&Ty::Long, |judge, field| judge.range(field, field.integer().unwrap_or_default(), 600, 1 << 32)),
        ),
    ],
)
.whole();

fn file_mode<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    let Some(mode) = field.integer().filter(|mode| !(0..=0o777).contains(mode)) else { return };
    match i64::from_str_radix(&mode.to_string(), 8) {
        Ok(octal @ 0..=0o777) => say!(
            judge,
            judge.at(field),
            "{mode} is read as a decimal number, and is above 0777",
            "write 0{mode}, or {octal} in JSON"
        ),
        _ => say!(judge, judge.at(field), "{mode} is not a file mode", "use one from 0 to 0777, which is 511 in JSON"),
    }
}

/// Before 1.35 the API server drops an image volume whole, name and all.
pub fn is_dropped<'a>(judge: Judge<'_, 'a>, volume: Field<'a>) -> bool {
    volume.get("image").is_map() && !judge.reads_fields_of(35)
}

fn volume<'a>(judge: Judge<'_, 'a>, volume: Field<'a>) {
    if volume.entries().nth(1).is_some() {
        let is_source = |entry: &Field| entry.is_map() && VOLUME.position(entry.key()).is_some();
        one_source(judge, volume, &volume.entries().filter(is_source).take(2).collect::<Vec<_>>());
    }
    // Volumes are merged by name, so nothing can supply one. Beside named ones it is no other type either.
    let has_named_sibling =
        || volume.parent().into_iter().flat_map(Field::items).take(8).any(|one| one.get("name").is_set());
    if !judge.is_complete()
        && !volume.get("name").is_set()
        && volume.entries().any(Field::is_map)
        && has_named_sibling()
    {
        judge.as_whole(true).missing(volume.get("name"), "a volume");
    }
}

/// With no source at all Kubernetes makes an emptyDir, or projects nothing.
fn one_source<'a>(judge: Judge<'_, 'a>, holder: Field<'a>, sources: &[Field<'a>]) {
    let mut present = sources.iter().filter(|source| source.exists()).map(|source| source.key());
    if let (Some(one), Some(other)) = (present.next(), present.next()) {
        let (first, second) = (one.min(other), one.max(other));
        say!(
            judge,
            judge.at(holder),
            "has two sources, {first} and {second}",
            "keep one, or start the other with a dash of its own"
        );
    }
}

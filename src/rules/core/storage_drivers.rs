//! Volume sources that name outside storage.

use super::judge::Judge;
use super::names::Format;
use super::shape::{DNS_LABEL, INT, Key, SUBDOMAIN, Shape, TEXTS, Ty, explicit, flag, map, optional, required, text};
use crate::document::Field;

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
.check(|judge, csi| {
    let is_driver = |name: &str| name.len() <= 63 && Format::Subdomain.accepts(&name.to_ascii_lowercase());
    expect(judge, csi.get("driver"), is_driver, "a domain name of at most 63 characters");
});

pub static NFS: Shape = Shape::new("an nfs volume", &[needed("server"), needed("path"), READ_ONLY])
    .whole()
    .check(|judge, nfs| expect(judge, nfs.get("path"), |path| path.starts_with('/'), "a path that starts with /"));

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
.check(iscsi);

pub static FIBRE_CHANNEL: Shape = Shape::new(
    "an fc volume",
    &[optional("targetWWNs", TEXTS), optional("wwids", TEXTS), optional("lun", INT), FS_TYPE, READ_ONLY],
)
.whole()
.check(|judge, fc| {
    either(judge, fc, "targetWWNs", "wwids");
    match (fc.get("targetWWNs").is_set(), fc.get("lun")) {
        (true, lun) if let Some(number) = lun.integer() => judge.range(lun, number, 0, 255),
        (true, lun) => judge.need(lun, "a volume with targetWWNs"),
        _ => {}
    }
});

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
.check(|judge, disk| match judge.word_or(disk.get("kind"), "Shared") {
    Some("Managed") => expect(
        judge,
        disk.get("diskURI"),
        |uri| uri.starts_with("/subscriptions/"),
        "a managed disk's id, from /subscriptions/ on",
    ),
    Some(_) => expect(
        judge,
        disk.get("diskURI"),
        |uri| uri.starts_with("https://"),
        "a blob's https address, or set kind: Managed",
    ),
    None => {}
});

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
.check(|judge, flex| {
    for option in flex.get("options").entries() {
        let domain = format!(".{}", option.key().split('/').next().unwrap_or_default().to_ascii_lowercase());
        if domain.ends_with(".kubernetes.io") || domain.ends_with(".k8s.io") {
            say!(judge, judge.at(option), "the key's domain is Kubernetes' own", "use the driver's key");
        }
    }
});

pub static FLOCKER: Shape =
    Shape::new("a flocker volume", &[text("datasetName"), text("datasetUUID")]).whole().check(|judge, flocker| {
        either(judge, flocker, "datasetName", "datasetUUID");
        expect(judge, flocker.get("datasetName"), |name| !name.contains('/'), "a name with no /");
    });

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
.check(|judge, quobyte| {
    let is_address =
        |one: &str| one.rsplit_once(':').is_some_and(|(host, _)| !host.contains(':') || host.ends_with(']'));
    expect(
        judge,
        quobyte.get("registry"),
        |all| all.split(',').all(is_address),
        "HOST:PORT, with commas between several",
    );
    expect(judge, quobyte.get("tenant"), |tenant| tenant.len() <= 64, "a UUID");
});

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

fn expect<'a>(judge: Judge<'_, 'a>, field: Field<'a>, is_right: impl Fn(&str) -> bool, form: &str) {
    if judge.word(field).is_some_and(|text| !is_right(text)) {
        let key = field.key();
        say!(judge, judge.at(field), "{key} has a form that Kubernetes refuses", "write {form}");
    }
}

fn either<'a>(judge: Judge<'_, 'a>, source: Field<'a>, one: &'static str, other: &'static str) {
    match (source.get(one).is_set(), source.get(other).is_set()) {
        (true, true) => say!(judge, judge.at(source), "has both {one} and {other}", "keep one"),
        (false, false) if judge.is_complete() => {
            say!(judge, judge.at(source), "needs {one} or {other}", "add one of them")
        }
        _ => {}
    }
}

fn iscsi<'a>(judge: Judge<'_, 'a>, source: Field<'a>) {
    for key in ["iqn", "initiatorName"] {
        expect(judge, source.get(key), is_iscsi_name, "an iSCSI name such as iqn.2001-04.com.example:disk");
    }
    if source.get("initiatorName").str() == Some("") && judge.is_as_written() {
        judge.forbid(source.get("initiatorName"), "to be empty");
    }
    if source.get("chapAuthDiscovery").is_true() || source.get("chapAuthSession").is_true() {
        judge.need(source.get("secretRef"), "CHAP authentication");
    }
    if source.get("initiatorName").exists()
        && source.sibling("name").text().len() + source.get("targetPortal").text().len() >= 64
    {
        say!(
            judge,
            judge.at(source.sibling("name")),
            "with an initiatorName, the name and the portal must fit 63 characters",
            "shorten the name"
        );
    }
}

fn is_iscsi_name(name: &str) -> bool {
    let is_id = |id: &str, length| id.len() == length && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_dated = |rest: &str| {
        let is_date = rest
            .bytes()
            .zip("0000-00.".bytes())
            .filter(|(byte, form)| byte == form || (*form == b'0' && byte.is_ascii_digit()))
            .count()
            == 8;
        let Some((authority, target)) = rest.get(8..).and_then(|rest| rest.split_once(':')) else { return false };
        let is_authority = !authority.is_empty()
            && authority.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte));
        is_date
            && is_authority
            && !target.is_empty()
            && !target.contains(|c: char| c.is_ascii_whitespace() || ",;*&$|".contains(c))
    };
    match (name.get(..3), name.get(4..)) {
        (Some("iqn"), _) => name.strip_prefix("iqn.").is_some_and(is_dated),
        (Some("eui"), Some(id)) => is_id(id, 16),
        (Some("naa"), Some(id)) => is_id(id, 32),
        _ => false,
    }
}

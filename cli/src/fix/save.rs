//! Writes a mended file in its own encoding, whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use crate::input::{Source, files};

pub fn replace(path: &Path, before: &Source, after: &str, named: &[PathBuf]) -> io::Result<()> {
    // A link in a folder may lead anywhere.
    if !named.iter().any(|named| path.starts_with(files::identity(named))) {
        return Err(io::Error::other("it is a link to a file outside the folder; name it to mend it"));
    }
    let (bytes, permissions) = (fs::read(path)?, fs::metadata(path)?.permissions());
    let encoding = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    if encode(&before.text, encoding) != bytes {
        return Err(io::Error::other("it is not valid UTF-8 or UTF-16, or has just changed; save it as UTF-8"));
    } else if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    draft.write_all(&encode(after, encoding))?;
    draft.as_file().set_permissions(permissions)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// `marked` is the encoding that the file's byte-order mark names.
fn encode(text: &str, marked: Option<&'static Encoding>) -> Vec<u8> {
    let Some(encoding) = marked else { return text.into() };
    let text = format!("\u{feff}{text}");
    if encoding == UTF_8 {
        return text.into();
    }
    text.encode_utf16().flat_map(if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes }).collect()
}

//! The `.npz` file: a zip archive with a `.npy` file for each array.

use std::fmt::Display;
use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use mazewright::{Size, buffer, limits};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

use super::identity::Identity;
use super::npy::{self, Header};
use super::{ARRAY_BYTES, KNOWN_MAZES};
use crate::arrays::Array;
use crate::{Error, Result};

/// Writes `arrays` as `numpy.savez_compressed` does. The file holds no date.
pub fn write_npz(out: &mut dyn Write, arrays: &[Array]) -> Result<()> {
    let mut archive = ZipArchiveWriter::new(out);
    for array in arrays {
        let name = format!("{}.npy", array.name);
        let file = archive.new_file(&*name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, checksum) = file.start().map_err(unwritten)?;
        let mut content = checksum.wrap(DeflateEncoder::new(&mut entry, Compression::new(2)));
        npy::write(&mut content, array)?;
        let (deflater, descriptor) = content.finish().map_err(unwritten)?;
        deflater.finish()?;
        entry.finish(descriptor).map_err(unwritten)?;
    }
    Ok(archive.finish().map_err(unwritten)?.flush()?)
}

/// The writer's own error, so that a closed pipe is still known as one.
fn unwritten(error: rawzip::Error) -> io::Error {
    match error.into_kind() {
        rawzip::ErrorKind::IO(error) => error,
        other => io::Error::other(other.to_string()),
    }
}

/// The mazes in its `connections`, which are unpacked one at a time.
pub(super) fn identities(bytes: &[u8]) -> Result<Vec<Identity>> {
    let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
    for file in archive.entries() {
        let file = file.map_err(damaged)?;
        if file.file_path().as_ref() != b"connections.npy" {
            continue;
        }
        let entry = archive.get_entry(file.wayfinder()).map_err(damaged)?;
        return match file.compression_method() {
            CompressionMethod::STORE => mazes(entry.verifying_reader(entry.data())),
            CompressionMethod::DEFLATE => {
                mazes(entry.verifying_reader(DeflateDecoder::new(entry.data())))
            }
            other => Err(Error::Unreadable(format!(
                "it is compressed with {other}: save it again with numpy.savez"
            ))),
        };
    }
    Err(Error::Unreadable("this archive is no npz with an array named connections".into()))
}

fn mazes(mut file: impl Read) -> Result<Vec<Identity>> {
    let header = Header::read(&mut file).map_err(damaged)?;
    let (count, size) = dimensions(&header.ok_or_else(|| damaged("connections is no array"))?)?;
    let (mut identities, mut bytes, mut open) = (Vec::new(), Vec::new(), Vec::new());
    for number in 1..=count {
        bytes.clear();
        file.by_ref().take(2 * size.area()).read_to_end(&mut bytes).map_err(damaged)?;
        if (bytes.len() as u64) < 2 * size.area() {
            return Err(damaged(format_args!("connections ends in maze {number} of {count}")));
        }
        open.clear();
        open.extend(bytes.iter().map(|&byte| byte != 0));
        if leads_outside(size, &open) {
            return Err(Error::Unreadable(format!(
                "maze {number} has a connection that leads off its grid: plane 0 must be open downward, and plane 1 to the right"
            )));
        }
        buffer::grow(&mut identities, Identity::of_connections(size, &open))?;
    }
    // The checksum is compared at the end of the file.
    match file.read(&mut [0]).map_err(damaged)? {
        0 => Ok(identities),
        _ => Err(damaged("connections is longer than its shape")),
    }
}

fn dimensions(header: &Header) -> Result<(u64, Size)> {
    let (true, &[count, 2, rows @ (1..), columns @ (1..)]) = (header.is_bytes, &*header.shape)
    else {
        return Err(Error::Unreadable(
            "connections must be of type bool, and of shape [count, 2, rows, columns]".into(),
        ));
    };
    if header.is_fortran_order {
        return Err(Error::Unreadable(
            "connections is in Fortran order: save it through numpy.ascontiguousarray".into(),
        ));
    }
    limits::check("mazes in a file", count, KNOWN_MAZES)?;
    limits::check("cells", rows.saturating_mul(columns), limits::CELLS)?;
    limits::check("bytes in an array", count * 2 * rows * columns, ARRAY_BYTES)?;
    Ok((count, Size::new(columns as u32, rows as u32)))
}

fn leads_outside(size: Size, open: &[bool]) -> bool {
    let ((down, right), width) = (open.split_at(open.len() / 2), size.width as usize);
    down[down.len() - width..].contains(&true) || right.chunks(width).any(|row| row[width - 1])
}

fn damaged(cause: impl Display) -> Error {
    Error::Unreadable(format!("this npz is damaged or cut short: {cause}"))
}

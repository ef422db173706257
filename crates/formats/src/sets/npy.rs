//! The `.npy` file of one array: a header that is a Python literal, then the elements.

use std::io::{self, Read, Write};

use crate::arrays::{Array, Elements};

const MAGIC: &[u8] = b"\x93NUMPY";
/// The elements begin at a multiple of this.
const ALIGNMENT: usize = 64;

pub(super) fn write(out: &mut impl Write, array: &Array) -> io::Result<()> {
    let shape = &array.shape;
    match &array.elements {
        Elements::Bool(all) => write_as(out, "|b1", shape, all, |it| [it.into()]),
        Elements::U8(all) => write_as(out, "|u1", shape, all, u8::to_le_bytes),
        Elements::I32(all) => write_as(out, "<i4", shape, all, i32::to_le_bytes),
        Elements::I64(all) => write_as(out, "<i8", shape, all, i64::to_le_bytes),
        Elements::U64(all) => write_as(out, "<u8", shape, all, u64::to_le_bytes),
    }
}

fn write_as<T: Copy, const BYTES: usize>(
    out: &mut impl Write,
    kind: &str,
    shape: &[usize],
    elements: &[T],
    bytes: impl Fn(T) -> [u8; BYTES],
) -> io::Result<()> {
    let lengths = shape.iter().map(|length| format!("{length},")).collect::<Vec<_>>().join(" ");
    let header = format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': ({lengths}), }}");
    let before = MAGIC.len() + 4;
    let length = (before + header.len() + 1).next_multiple_of(ALIGNMENT) - before;
    out.write_all(&[MAGIC, &[1, 0], &(length as u16).to_le_bytes()].concat())?;
    writeln!(out, "{header:0$}", length - 1)?;
    elements.chunks(1 << 16).try_for_each(|chunk| {
        out.write_all(chunk.iter().map(|&it| bytes(it)).collect::<Vec<_>>().as_flattened())
    })
}

/// What stands before an array's elements.
pub(super) struct Header {
    /// Whether each element is one byte, as a `bool` is.
    pub is_bytes: bool,
    pub is_fortran_order: bool,
    pub shape: Vec<u64>,
}

impl Header {
    /// None if it is no header. Versions above 1 are only for types with very many fields.
    pub(super) fn read(file: &mut impl Read) -> io::Result<Option<Self>> {
        let mut start = [0; MAGIC.len() + 4];
        file.read_exact(&mut start)?;
        let Some(&[1, _, low, high]) = start.strip_prefix(MAGIC) else { return Ok(None) };
        let mut text = vec![0; u16::from_le_bytes([low, high]).into()];
        file.read_exact(&mut text)?;
        Ok(Self::parse(&String::from_utf8_lossy(&text).replace(' ', "")))
    }

    fn parse(text: &str) -> Option<Self> {
        let after = |key: &str| Some(text.split_once(key)?.1);
        let kind = after("'descr':'")?.split_once('\'')?.0;
        let lengths = after("'shape':(")?.split_once(')')?.0.split_terminator(',');
        Some(Self {
            is_bytes: matches!(kind.trim_start_matches(['|', '<', '>']), "b1" | "u1" | "i1"),
            is_fortran_order: after("'fortran_order':")?.starts_with("True"),
            shape: lengths.map(|length| length.parse().ok()).collect::<Option<_>>()?,
        })
    }
}

//! Names the files that people bring but no reader opens, with what to do about each.

use mazewright::small::IS_SMALL;

use crate::{Error, Result};

const AS_PICTURE: &str = "save or export it as PNG or JPEG";
const AS_CSV: &str = "save the sheet as CSV, or as a picture if its walls are colours or borders";
const AS_TEXT: &str = "save it as plain text, or as PDF if the maze is a picture";

/// Refuses a file of a known kind that is no maze.
pub(super) fn check(bytes: &[u8]) -> Result<()> {
    let kind = if IS_SMALL { None } else { infer::get(bytes) };
    let (what, remedy) = match kind.map_or("", |kind| kind.extension()) {
        "heif" => ("a HEIC photo", AS_PICTURE),
        "avif" => ("an AVIF picture", AS_PICTURE),
        "tif" | "cr2" => ("a TIFF picture or a camera's raw file", AS_PICTURE),
        "jxl" | "jp2" => ("a JPEG XL or JPEG 2000 picture", AS_PICTURE),
        "psd" => ("a Photoshop document", AS_PICTURE),
        "xlsx" | "ods" => ("a spreadsheet", AS_CSV),
        "docx" | "odt" | "rtf" => ("a word processor's document", AS_TEXT),
        "pptx" | "odp" => ("a presentation", "export the slide as PNG or PDF"),
        // These share one container, which does not say at its head what it holds.
        "doc" | "xls" | "ppt" | "msi" => {
            ("an old Office file", "save it as CSV, plain text or PDF")
        }
        "zip" | "gz" | "7z" | "rar" | "xz" => ("an archive", "unpack it, and open the maze inside"),
        _ => return Ok(()),
    };
    Err(Error::Unreadable(format!("this is {what}, which cannot be read: {remedy}")))
}

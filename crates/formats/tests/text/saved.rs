//! A file as people really save it gives the same maze as a clean one.

use mazewright_formats::write::Format;

use crate::{READABLE, carve, open, try_open, written};

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> Vec<u8> {
    text.lines()
        .enumerate()
        .map(|(index, line)| change(index, line) + "\n")
        .collect::<String>()
        .into()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn encodings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("CR CR LF", text.replace('\n', "\r\r\n").into()),
        ("byte-order mark", format!("\u{FEFF}{text}").into()),
        ("UTF-16", utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes)),
        ("UTF-16, big end first", utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes)),
        ("UTF-16 without a mark", utf16(text, u16::to_le_bytes)),
        ("no last line end", text.trim_end().into()),
        ("blank lines round it", format!("\n\n{text}\n \n").into()),
        ("indented", each_line(text, |_, line| format!("    {line}"))),
        ("indented by a tab", each_line(text, |_, line| format!("\t{line}"))),
        (
            "trailing blanks",
            each_line(text, |index, line| format!("{line}{}", " ".repeat(index % 4))),
        ),
    ]
}

fn annotations(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("title", format!("Test maze 3 (easy)\n{text}").into()),
        ("underlined title", format!("A maze\n------\n\n{text}").into()),
        ("comments", format!("# Maze 12x9\n# seed: 10\n{text}# the end\n").into()),
        ("notes", format!("{text}\nS is the start, and G is the goal.\nBest time: 10.1 s - not bad - by A. N.\n").into()),
        ("Latin-1 title", [b"Gr\xf6\xdfe 12\n\n".to_vec(), text.into()].concat()),
        ("double spacing", text.replace('\n', "\n\n").into()),
        ("a stray blank line", each_line(text, |index, line| format!("{line}{}", if index == 6 { "\n" } else { "" }))),
        ("lower case", text.to_lowercase().into()),
        ("no-break spaces", text.replace(' ', "\u{A0}").into()),
        ("colour codes", each_line(text, |_, line| format!("\x1b[1;32m{line}\x1b[0m"))),
        ("DOS end of file", format!("{text}\x1a").into()),
    ]
}

#[test]
fn every_format_survives_every_way_of_saving() {
    let maze = carve("size=12x9&seed=3&braid=0.3");
    let mut wrong = Vec::new();
    for format in READABLE {
        let clean = written(format, &maze);
        let expected = open(&clean).maze;
        let is_json = matches!(format, Format::Maze | Format::Graph);
        for (name, file) in encodings(&clean)
            .into_iter()
            .chain(annotations(&clean).into_iter().filter(|_| !is_json))
        {
            match try_open(file, "") {
                Ok(read) if read.maze == expected => {}
                other => {
                    wrong.push(format!("{format}, {name}: {:?}", other.map(|read| read.notes)));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn dos_box_drawing_is_read() {
    let dos = b"\xda\xc4\xc2\xc4\xbf\r\n\xb3S\xb3G\xb3\r\n\xb3 \xb3 \xb3\r\n\xb3   \xb3\r\n\xc0\xc4\xc4\xc4\xd9\r\n";
    assert_eq!(open(dos).maze, open("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+\n").maze);
}

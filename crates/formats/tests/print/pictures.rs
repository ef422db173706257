//! PNG and SVG: pixels, options and refusals.

use image::RgbaImage;
use mazewright::generate::Rows;
use mazewright::{Cell, Recipe, Settings, Size};
use mazewright_formats::picture::{self, PictureOptions};
use mazewright_formats::write::{Format, RowsPng, Style, streams_as_rows, write};

use crate::{file, maze, on_every_grid, plain_picture, refusal, settings, try_file};

fn pixels(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).unwrap().into_rgba8()
}

fn count(picture: &RgbaImage, colour: [u8; 4]) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == colour).count()
}

#[test]
fn a_square_png_reads_back_with_any_ends() {
    let fixed = [
        "size=1x6",
        "size=6x1",
        "size=2",
        "size=40x30",
        "size=9 braid=1",
        "size=9 goal=3,3 goal=8,0",
    ];
    let random = (0..12).map(|seed| format!("size={}x7 ends=random seed={seed}", 3 + seed));
    for recipe in fixed.map(String::from).into_iter().chain(random) {
        let maze = maze(&recipe);
        for solved in [false, true] {
            // From its pixels, not from the chunk that carries the maze.
            let options: PictureOptions = settings("picture=lattice");
            let found = picture::read(&file(Format::Png, &maze, solved, ""), &options).unwrap();
            assert!(found.maze == maze, "{recipe}, solved: {solved}: {:?}", found.notes);
        }
    }
}

#[test]
fn bands_and_panes_leave_no_seam() {
    // Wider than one pane, and higher than one band.
    let (maze, cell) = (maze("size=420x30"), 20);
    let (picture, tiles) = (
        pixels(&file(Format::Png, &maze, false, "cell-size=20 margin=0 marks=none")),
        maze.tiles(1).unwrap(),
    );
    assert_eq!(picture.dimensions(), (420 * cell + 2, 30 * cell + 2));
    let tile = |pixel: u32| pixel / cell * 2 + u32::from(pixel % cell >= 2);
    for (x, y, pixel) in picture.enumerate_pixels() {
        assert_eq!(pixel[0], if tiles.is_floor(tile(x), tile(y)) { 255 } else { 0 }, "at {x},{y}");
    }
}

#[test]
fn pixel_tiles_are_the_mazes_tiles() {
    for (recipe, corridor) in
        [("size=1", 1), ("size=4x3", 1), ("size=19x7 rooms=2 braid=1", 1), ("size=9 shape=star", 3)]
    {
        let maze = maze(recipe);
        let picture =
            pixels(&file(Format::Png, &maze, false, &format!("pixel-tiles corridor={corridor}")));
        let tiles = maze.tiles(corridor).unwrap();
        assert_eq!(picture.dimensions(), (tiles.width(), tiles.height()));
        assert!(
            picture
                .enumerate_pixels()
                .all(|(x, y, pixel)| (pixel.0 != [0, 0, 0, 255]) == tiles.is_floor(x, y)),
            "{recipe}"
        );
    }
    let maze = maze("size=12 ends=random");
    let picture = pixels(&file(
        Format::Png,
        &maze,
        true,
        "pixel-tiles solution-color=blue start-colour=lime",
    ));
    assert_eq!(count(&picture, [0, 0, 255, 255]), 2 * crate::solution(&maze).len() - 3);
    assert_eq!(count(&picture, [0, 255, 0, 255]), 1);
}

#[test]
fn streamed_rows_give_the_same_file() {
    for (size, style) in [("1", "pixel-tiles"), ("37x11", "pixel-tiles"), ("5001x3", "")] {
        let recipe: Recipe = settings(&format!("generator=eller seed=5 size={size}"));
        let (mut rows, mut streamed) = (Rows::new(&recipe).unwrap(), Vec::new());
        assert!(streams_as_rows(rows.size(), &settings(style)));
        let mut png = RowsPng::new(&mut streamed, rows.size(), &settings(style)).unwrap();
        while let Some(row) = rows.next_row() {
            png.push(row).unwrap();
        }
        png.finish().unwrap();
        assert!(
            streamed == file(Format::Png, &recipe.generate().unwrap(), false, style),
            "size {size}"
        );
    }
    assert!(!streams_as_rows(Size::new(1000, 1000), &Style::default()));
    let mut sink = Vec::new();
    let mut png = RowsPng::new(&mut sink, Size::new(2, 2), &Style::default()).unwrap();
    assert!(png.push(&[0]).is_err() && png.finish().is_err());
}

#[test]
fn a_png_carries_its_dpi() {
    for (style, per_metre, width) in [
        ("", 3780, 230),
        ("cell-size=1cm margin=0", 11_811, 1194),
        ("dpi=254 cell-size=1cm margin=0", 10_000, 1010),
    ] {
        let png = file(Format::Png, &maze("size=10"), false, style);
        let reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        assert_eq!(
            (reader.info().pixel_dims.unwrap().xppu, reader.info().width),
            (per_metre, width),
            "{style}"
        );
    }
}

#[test]
fn colours_icons_and_heat_show() {
    let mut style: Style = settings("background-colour=none wall-colour=#123 solution-colour=gold");
    (style.start_icon, style.goal_icon) =
        (Some(plain_picture([1, 2, 3, 255])), Some(plain_picture([4, 5, 6, 255])));
    for recipe in on_every_grid(&["size=6"]) {
        let picture = pixels(&try_file(Format::Png, &maze(&recipe), true, &style).unwrap());
        for colour in [
            [0, 0, 0, 0],
            [0x11, 0x22, 0x33, 255],
            [255, 215, 0, 255],
            [1, 2, 3, 255],
            [4, 5, 6, 255],
        ] {
            assert!(count(&picture, colour) > 40, "{recipe} lacks {colour:?}");
        }
        for look in ["lines", "corridors"] {
            let heat = pixels(&file(
                Format::Png,
                &maze(&recipe),
                false,
                &format!("heat marks=none look={look}"),
            ));
            assert!(
                count(&heat, [0xff, 0xfb, 0xd6, 255]) > 10
                    && count(&heat, [0xb9, 0xa2, 0xe8, 255]) > 10,
                "{recipe} {look}"
            );
        }
    }
}

#[test]
fn a_title_stays_text_in_svg() {
    let style = Style::from_pairs([("title", "<script>\"a\" & 'b')\u{1b}[31m 迷路")]).unwrap();
    let svg =
        String::from_utf8(try_file(Format::Svg, &maze("size=3"), false, &style).unwrap()).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let text = document.descendants().find(|node| node.has_tag_name("text")).unwrap();
    assert_eq!(text.text(), Some("<script>\"a\" & 'b')\u{fffd}[31m 迷路"));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let (square, hex) = (maze("size=50"), maze("size=5 grid=hex"));
    for (format, maze, style, cause) in [
        (Format::Png, &square, "cell-size=100000", "too many pixels"),
        (Format::Png, &square, "title=迷", "U+8FF7"),
        (Format::Png, &hex, "pixel-tiles", "only a square maze"),
        (Format::Svg, &square, "wall-width=90%", "close the corridors"),
        (Format::Gif, &square, "cell-size=100", "too many pixels"),
        (Format::Pdf, &square, "cell-size=2cm paper=a4", "with --poster"),
        (Format::Pdf, &square, "cell-size=900mm poster", "too many pages"),
        (Format::Pdf, &square, "margin=9in", "no room"),
        (Format::Tiled, &hex, "corridor=2", "one tile wide"),
        (Format::Tiled, &maze("grid=polar size=2"), "", "a square or a hex maze"),
        (Format::Stl, &square, "cell-size=1000", "too many millimetres"),
    ] {
        let message = refusal(format, maze, style);
        assert!(message.contains(cause), "{format} {style}: {message}");
    }
    for (key, value) in [
        ("cell-size", "0"),
        ("cell-size", "NaN"),
        ("margin", "-1"),
        ("wall-colour", "sky"),
        ("paper", "0x9"),
        ("dpi", "inf"),
    ] {
        assert!(Style::default().set(key, value).unwrap_err().to_string().starts_with(key));
    }
    let mut style = Style::default();
    style.goal_icon = Some(b"not a picture".to_vec());
    assert!(
        try_file(Format::Svg, &hex, false, &style).unwrap_err().to_string().contains("goal icon")
    );
    for path in [&[Cell::from_index(9999)][..], &[Cell::from_index(0), Cell::from_index(24)]] {
        assert!(write(&mut Vec::new(), Format::Svg, &hex, Some(path), &Style::default()).is_err());
    }
}

#[test]
fn every_format_reports_a_full_disk() {
    for &format in Format::ALL {
        let maze = maze(if format == Format::Maz { "size=16" } else { "size=4" });
        assert_eq!(
            Format::from_extension(format.extension()).map(Format::extension),
            Some(format.extension())
        );
        let mut room = vec![0; file(format, &maze, false, "duration=1").len() - 1];
        let outcome = write(&mut &mut room[..], format, &maze, None, &settings("duration=1"));
        assert!(matches!(outcome, Err(mazewright_formats::Error::Io(_))), "{format}");
    }
}

#[test]
fn a_revealed_picture_is_drawn_as_filled_cells() {
    const BLUE: [u8; 4] = [0x2f, 0x7d, 0xf6, 255];
    const GREY: [u8; 4] = [140, 140, 140, 255];
    let hidden = maze("size=20 generator=designed reveal-shape=circle");
    let area = crate::solution(&hidden).len() * 20 * 20;
    let mut plain = hidden.clone();
    plain.set_recipe(None);
    for (style, colour) in [("", BLUE), ("look=corridors", BLUE), ("theme=ink", GREY)] {
        let style = format!("cell-size=20 marks=none {style}");
        let painted =
            |maze, solved| count(&pixels(&file(Format::Png, maze, solved, &style)), colour);
        // The walls take the rest.
        assert!((area * 7 / 10..area).contains(&painted(&hidden, true)), "{style}");
        assert!(painted(&plain, true) < area * 4 / 10, "{style}");
        assert!(painted(&hidden, false) < area / 50, "{style}");
    }
}

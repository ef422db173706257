//! File formats, and files that are turned, too large, cut short or damaged.

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, ImageFormat};
use mazewright::{Random, Size};
use mazewright_formats::picture::{self, Encoding, Picture, PictureOptions};

use crate::kinds::DOORS;
use crate::support::{blocks, carve, draw, pixels, png, read, save, solve};

const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP];

#[test]
fn every_format_and_depth_gives_the_same_maze() {
    let image = blocks(&DOORS, 3.0, 13.0, 8);
    let expected = read(&png(&image)).unwrap().maze;
    let mut files = FORMATS.map(|format| save(&image, format)).to_vec();
    let image = DynamicImage::from(image);
    for other in [
        image.to_luma8().into(),
        image.to_luma_alpha16().into(),
        DynamicImage::from(image.to_rgba16()),
    ] {
        let mut bytes = std::io::Cursor::new(Vec::new());
        other.write_to(&mut bytes, ImageFormat::Png).unwrap();
        files.push(bytes.into_inner());
    }
    for bytes in files {
        assert!(picture::is_picture(&bytes));
        assert_eq!(read(&bytes).unwrap().maze, expected);
    }
    assert!(!picture::is_picture(b"BMX track\n#########\n#S     G#\n"));
}

#[test]
fn a_photo_is_turned_as_its_tag_says() {
    let stored = blocks(&DOORS, 3.0, 13.0, 8);
    for tag in 1..=8 {
        // A little-endian TIFF header, and one entry: the orientation.
        let exif = [
            b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(),
            &[tag, 0, 0, 0, 0, 0, 0, 0],
        ]
        .concat();
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
        encoder.set_exif_metadata(exif).unwrap();
        encoder.encode_image(&stored).unwrap();
        let mut upright = DynamicImage::from(stored.clone());
        upright.apply_orientation(Orientation::from_exif(tag).unwrap());
        assert_eq!(
            read(&bytes).unwrap().maze,
            read(&png(&upright.into_rgb8())).unwrap().maze,
            "tag {tag}"
        );
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let image = pixels(&draw(&carve("size=12 seed=1"), None, ""));
    for format in FORMATS {
        let bytes = save(&image, format);
        for percent in [1, 30, 60, 95] {
            let error = read(&bytes[..bytes.len() * percent / 100 + 14]).unwrap_err().to_string();
            assert!(error.contains("cut short"), "{format:?} at {percent}%: {error}");
        }
    }
}

#[test]
fn a_jpeg_with_too_few_bytes_for_its_size_is_refused() {
    let mut jpeg = save(&blocks(&DOORS, 1.0, 1.0, 0), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    // The height and the width become 10,280.
    jpeg[frame + 5..frame + 9].fill(40);
    assert_eq!(
        read(&jpeg).unwrap_err().to_string(),
        "the JPEG picture is cut short or damaged: its data ends early"
    );
}

#[test]
fn an_absurd_size_is_refused_from_the_header() {
    let header = |width, height| {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &[0; 8]).unwrap();
        drop(writer);
        bytes
    };
    let mut gif = save(&blocks(&DOORS, 1.0, 1.0, 0), ImageFormat::Gif);
    gif[6..10].fill(0xFF);
    for bytes in [header(100_000, 100_000), header(0x7FFF_FFFF, 0x7FFF_FFFF), gif] {
        assert_eq!(
            read(&bytes).unwrap_err().to_string(),
            "too many pixels in the picture: the limit is 268,435,456"
        );
    }
}

#[test]
fn over_the_cell_limit_a_drawing_is_scaled_down_and_tiles_are_refused() {
    let mut options = PictureOptions::default();
    options.max_cells = 10_000;
    let bytes = png(&blocks(&DOORS, 6.0, 26.0, 7));
    assert_eq!(Picture::open(&bytes, &options).unwrap().size(), Size::new(90, 74));
    assert_eq!(picture::read(&bytes, &options).unwrap().maze, read(&bytes).unwrap().maze);
    options.max_cells = 98;
    let error = picture::read(&png(&blocks(&DOORS, 1.0, 1.0, 0)), &options).unwrap_err();
    assert_eq!(error.to_string(), "too many cells: the limit is 98");
}

/// Reads, solves and draws. An error is fine; a panic fails the test.
fn survives(bytes: &[u8], options: &PictureOptions) -> bool {
    let _ = picture::mask(bytes);
    picture::read(bytes, options).is_ok_and(|found| {
        found
            .picture
            .write_solution(&mut Vec::new(), Encoding::Png, &found.maze, &solve(&found.maze))
            .unwrap();
        true
    })
}

fn rounds() -> u64 {
    std::env::var("PICTURE_MUTATIONS").map_or(300, |rounds| rounds.parse().unwrap())
}

#[test]
fn damaged_files_cause_no_panic() {
    let files = FORMATS.map(|format| save(&blocks(&DOORS, 2.0, 6.0, 3), format));
    let survivors = (0..rounds()).filter(|&seed| {
        let mut random = Random::new(seed, "bytes");
        let mut bytes = files[random.index(files.len())].clone();
        for _ in 0..=random.below(3) {
            let at = random.index(bytes.len());
            bytes[at] = random.below(256) as u8;
        }
        survives(&bytes, &PictureOptions::default())
    });
    assert!(survivors.count() > 0);
}

#[test]
fn scribbled_pictures_cause_no_panic() {
    let recipes =
        ["size=6", "size=5 grid=hex", "size=4 grid=polar", "size=6 weave=1", "size=5 wrap=both"];
    let mut drawings = recipes
        .map(|recipe| pixels(&draw(&carve(&format!("{recipe} seed=1")), None, "cell-size=12")))
        .to_vec();
    drawings.push(blocks(&DOORS, 1.0, 1.0, 1));
    let survivors = (0..rounds()).filter(|&seed| {
        let mut random = Random::new(seed, "pixels");
        let whole = &drawings[random.index(drawings.len())];
        let mut cut = |side: u32| if random.coin() { 0 } else { random.below(side) };
        let (left, top) = (cut(whole.width()), cut(whole.height()));
        let (width, height) = (
            whole.width() - left - cut(whole.width() - left),
            whole.height() - top - cut(whole.height() - top),
        );
        let mut image = image::imageops::crop_imm(whole, left, top, width, height).to_image();
        for _ in 0..random.below(5) {
            let colour =
                [[0, 0, 0], [255; 3], [0, 200, 0], [255, 0, 0], [90, 90, 255]][random.index(5)];
            let patch = image::RgbImage::from_pixel(
                1 + random.below(20),
                1 + random.below(20),
                image::Rgb(colour),
            );
            image::imageops::replace(
                &mut image,
                &patch,
                random.below(width).into(),
                random.below(height).into(),
            );
        }
        let kind =
            ["", "", "picture=tiles", "picture=lattice", "picture=pixels", "walls=light", "gap=9"]
                [random.index(7)];
        let mut options: PictureOptions = crate::support::settings(kind);
        let mut place =
            || mazewright::Address::new(random.below(width + 2), random.below(height + 2));
        if seed % 3 == 0 {
            (options.start, options.goals, options.snap_ends) =
                (Some(place()), vec![place()], seed % 2 == 0);
        }
        survives(&png(&image), &options)
    });
    assert!(survivors.count() > 0);
}

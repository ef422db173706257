//! Pictures as masks.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use mazewright::Size;
use mazewright_formats::picture::mask;

use crate::support::{BLACK, WHITE, blocks, png};

#[test]
fn dark_is_inside_and_the_margin_is_cropped() {
    let mut image = blocks(&["## ", " ##"], 1.0, 1.0, 4);
    assert_eq!(mask(&png(&image)).unwrap().to_string(), "3x2.0.2.2.2");
    image
        .pixels_mut()
        .for_each(|colour| *colour = if *colour == BLACK { Rgb([255, 200, 0]) } else { WHITE });
    assert_eq!(mask(&png(&image)).unwrap().to_string(), "3x2.0.2.2.2");
}

#[test]
fn on_a_clear_ground_opaque_is_inside_whatever_its_colour() {
    let image =
        RgbaImage::from_fn(9, 9, |x, y| if x > 5 && y < 2 { Rgba([255; 4]) } else { Rgba([0; 4]) });
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    assert_eq!(mask(bytes.get_ref()).unwrap().to_string(), "3x2.0.6");
}

#[test]
fn a_large_shape_is_scaled_down_and_keeps_its_proportions() {
    let wedge =
        mask(&png(&RgbImage::from_fn(1000, 500, |x, y| if x >= 2 * y { BLACK } else { WHITE })))
            .unwrap();
    assert_eq!(wedge.size(), Size::new(256, 128));
    assert!(wedge.get(200, 20) && !wedge.get(20, 100));
}

#[test]
fn an_empty_mask_is_refused() {
    let error = mask(&png(&RgbImage::from_pixel(20, 20, WHITE))).unwrap_err();
    assert!(error.to_string().starts_with("the mask is empty"));
}

//! The formats that a maze can be written in.

use mazewright::named;

named! {
    /// A kind of file.
    #[derive(Default)]
    Format for "format" {
        #[default]
        Text = "text" | "txt", "Box-drawing characters";
        Ascii = "ascii", "Lines of +, - and |";
        Blocks = "blocks", "A character a tile, with # for walls";
        Csv = "csv", "A matrix of tiles, with 1 for walls";
        Micromouse = "micromouse", "The text that micromouse simulators read";
        MovingAi = "movingai" | "moving-ai", "A Moving AI benchmark map";
        Maze = "maze", "Mazewright's own JSON, which holds any maze whole";
        Graph = "graph", "NetworkX node-link JSON";
        Svg = "svg", "A vector picture, in real units";
        Png = "png", "A picture";
        Pdf = "pdf", "A page to print, or a poster of many";
        Gif = "gif", "The carving and solving, animated";
        Tiled = "tiled" | "tmj", "A map for the Tiled editor, with a tileset picture beside it";
        Stl = "stl", "A solid for a 3D printer, in millimetres";
        Dxf = "dxf", "Closed outlines for a laser cutter, in millimetres";
        Hex = "hex", "A hex digit of wall bits a cell, then the ends and a path";
        Maz = "maz", "A binary micromouse maze, 16x16 or 32x32";
        Num = "num", "The mms simulator's list of each cell's walls";
        Glb = "glb", "A 3D model for a game or a renderer, in metres";
    }
}

impl Format {
    /// The usual extension of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text | Self::Ascii | Self::Blocks | Self::Micromouse | Self::Hex => "txt",
            Self::MovingAi => "map",
            Self::Graph => "json",
            Self::Tiled => "tmj",
            _ => self.name(),
        }
    }

    /// The format that an extension stands for, in either case and without the dot. `txt` is
    /// [`Text`](Self::Text).
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// Its media type, for a download.
    pub const fn media_type(self) -> &'static str {
        match self {
            Self::Text
            | Self::Ascii
            | Self::Blocks
            | Self::Micromouse
            | Self::MovingAi
            | Self::Hex
            | Self::Num => "text/plain",
            Self::Maz => "application/octet-stream",
            Self::Csv => "text/csv",
            Self::Maze | Self::Graph | Self::Tiled => "application/json",
            Self::Svg => "image/svg+xml",
            Self::Png => "image/png",
            Self::Pdf => "application/pdf",
            Self::Gif => "image/gif",
            Self::Stl => "model/stl",
            Self::Glb => "model/gltf-binary",
            Self::Dxf => "image/vnd.dxf",
        }
    }

    /// Whether its bytes are not text, and so should not go to a terminal.
    pub const fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf | Self::Gif | Self::Stl | Self::Maz | Self::Glb)
    }
}

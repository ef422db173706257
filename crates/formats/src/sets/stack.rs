//! Samples laid one on another, as arrays whose first index is the maze.

use mazewright::note::Advice;
use mazewright::{Size, buffer};

use super::sample::Sample;
use super::{ARRAY_BYTES, pixels};
use crate::arrays::{Array, Elements};
use crate::{Error, Result};

/// What a [`Stack`] holds besides walls, ends, seeds and sizes.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Contents {
    /// `paths` and `path_offsets`.
    pub paths: bool,
    /// `pictures`, and with paths `solved_pictures`.
    pub pictures: bool,
}

/// The arrays of a set, as they are filled.
#[derive(Debug)]
pub struct Stack {
    size: Size,
    contents: Contents,
    /// What all but the paths will take.
    fixed_bytes: u64,
    connections: Vec<bool>,
    starts: Vec<i32>,
    goals: Vec<i32>,
    seeds: Vec<u64>,
    sizes: Vec<i32>,
    paths: Vec<i32>,
    path_offsets: Vec<i64>,
    pictures: Vec<u8>,
    solved_pictures: Vec<u8>,
}

impl Stack {
    /// Makes room for `count` mazes of `size`. A smaller one is padded below and to the right.
    pub fn new(count: u64, size: Size, contents: Contents) -> Result<Self> {
        /// The ends, the size, the seed and the path's offset.
        const SMALL_BYTES: u64 = 40;
        mazewright::limits::check("cells", size.area(), mazewright::limits::CELLS)?;
        let picture = if contents.pictures { pixels::bytes(size) } else { 0 };
        let solved_picture = if contents.paths { picture } else { 0 };
        let fixed_bytes =
            count.saturating_mul(2 * size.area() + picture + solved_picture + SMALL_BYTES);
        check(fixed_bytes)?;
        let room = |each: u64| (count * each) as usize;
        Ok(Self {
            size,
            contents,
            fixed_bytes,
            connections: buffer::reserved(room(2 * size.area()))?,
            starts: buffer::reserved(room(2))?,
            goals: buffer::reserved(room(2))?,
            seeds: buffer::reserved(room(1))?,
            sizes: buffer::reserved(room(2))?,
            paths: Vec::new(),
            path_offsets: vec![0],
            pictures: buffer::reserved(room(picture))?,
            solved_pictures: buffer::reserved(room(solved_picture))?,
        })
    }

    /// Adds a maze.
    pub fn push(&mut self, sample: &Sample) -> Result<()> {
        let Size { width, height } = sample.size;
        if width > self.size.width || height > self.size.height {
            return Err(Error::Unsupported(format!(
                "a maze of size {} does not fit arrays of size {}",
                sample.size, self.size
            )));
        }
        if self.contents.paths {
            self.push_path(sample.path.as_flattened())?;
        }
        self.push_connections(sample);
        self.starts.extend(sample.start);
        self.goals.extend(sample.goal);
        self.seeds.push(sample.seed);
        self.sizes.extend([height as i32, width as i32]);
        if self.contents.pictures {
            pixels::draw(&mut self.pictures, self.size, sample, &[]);
            if self.contents.paths {
                pixels::draw(&mut self.solved_pictures, self.size, sample, &sample.path);
            }
        }
        Ok(())
    }

    /// The arrays, in the order of an `npz` file.
    pub fn finish(mut self) -> Vec<Array> {
        let (count, Contents { paths, pictures }) = (self.seeds.len(), self.contents);
        let (rows, columns) = (self.size.height as usize, self.size.width as usize);
        let picture_shape = [count, 2 * rows + 1, 2 * columns + 1, 3];
        let array = |name, shape: &[usize], elements| Array { name, shape: shape.into(), elements };
        let mut arrays = vec![
            array("connections", &[count, 2, rows, columns], Elements::Bool(self.connections)),
            array("start", &[count, 2], Elements::I32(self.starts)),
            array("goal", &[count, 2], Elements::I32(self.goals)),
            array("seeds", &[count], Elements::U64(self.seeds)),
            array("sizes", &[count, 2], Elements::I32(self.sizes)),
        ];
        if paths {
            self.paths.shrink_to_fit();
            arrays.push(array("paths", &[self.paths.len() / 2, 2], Elements::I32(self.paths)));
            arrays.push(array("path_offsets", &[count + 1], Elements::I64(self.path_offsets)));
        }
        if pictures {
            arrays.push(array("pictures", &picture_shape, Elements::U8(self.pictures)));
        }
        if pictures && paths {
            let elements = Elements::U8(self.solved_pictures);
            arrays.push(array("solved_pictures", &picture_shape, elements));
        }
        arrays
    }

    fn push_connections(&mut self, sample: &Sample) {
        if sample.size == self.size {
            return self.connections.extend_from_slice(&sample.connections);
        }
        for plane in sample.connections.chunks(sample.size.area() as usize) {
            let first = self.connections.len();
            self.connections.resize(first + self.size.area() as usize, false);
            let padded = self.connections[first..].chunks_mut(self.size.width as usize);
            for (padded, row) in padded.zip(plane.chunks(sample.size.width as usize)) {
                padded[..row.len()].copy_from_slice(row);
            }
        }
    }

    fn push_path(&mut self, numbers: &[i32]) -> Result<()> {
        let bytes = (size_of_val(&*self.paths) + size_of_val(numbers)) as u64;
        check(self.fixed_bytes + bytes)?;
        buffer::extend(&mut self.paths, numbers)?;
        Ok(buffer::grow(&mut self.path_offsets, self.paths.len() as i64 / 2)?)
    }
}

fn check(bytes: u64) -> Result<()> {
    mazewright::limits::check("bytes in the arrays of a batch", bytes, ARRAY_BYTES)
        .map_err(|error| Error::from(error).advising(Advice::to("make it in parts").set("shard")))
}

//! Arrays to and from `NumPy`. Python has made those that come in aligned, and in C's order.

use mazewright::mask::Bitmap;
use mazewright::{Size, limits};
use mazewright_engine::{Array, Elements};
use mazewright_formats::read::{Matrix, Number};
use numpy::{
    Element, IntoPyArray, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2,
    PyUntypedArrayMethods,
};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::error::Result;

pub type Each<'py, T> = Bound<'py, PyArray1<T>>;

pub fn shaped<'py, T: Element>(
    py: Python<'py>,
    elements: Vec<T>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyAny>> {
    Ok(elements.into_pyarray(py).reshape(shape)?.into_any())
}

pub fn to_numpy(py: Python, array: Array) -> PyResult<Bound<PyAny>> {
    match array.elements {
        Elements::Bool(all) => shaped(py, all, &array.shape),
        Elements::U8(all) => shaped(py, all, &array.shape),
        Elements::I32(all) => shaped(py, all, &array.shape),
        Elements::I64(all) => shaped(py, all, &array.shape),
        Elements::U64(all) => shaped(py, all, &array.shape),
    }
}

/// The size of an array whose last two axes are its rows and its columns.
pub fn size(shape: &[usize]) -> Result<Size> {
    let [rows, columns] = shape.last_chunk().copied().unwrap_or_default().map(|it| it as u64);
    limits::check("cells", rows.max(1).saturating_mul(columns.max(1)), limits::CELLS)?;
    Ok(Size::new(columns as u32, rows as u32))
}

/// Refuses an array that is too large, before Python makes a copy of it.
#[pyfunction]
pub fn check_shape(shape: Vec<usize>) -> Result<()> {
    size(&shape).map(drop)
}

/// A copy, which no other thread can change while it is read.
pub fn matrix(array: &Bound<PyAny>) -> Result<Matrix> {
    fn of<T: Element + Number>(array: &Bound<PyAny>) -> Option<Result<Matrix>> {
        let copy = |array: PyReadonlyArray2<T>| {
            Ok(Matrix::new(array.shape()[1], array.as_slice().map_err(PyErr::from)?)?)
        };
        array.cast::<PyArray2<T>>().ok().map(|array| copy(array.readonly()))
    }
    let types = [of::<u8>, of::<f32>, of::<f64>, of::<i64>, of::<i32>, of::<i16>, of::<i8>];
    let matrix = types.iter().find_map(|of| of(array));
    matrix.ok_or_else(|| PyTypeError::new_err("this is no matrix of numbers"))?
}

/// The value of `mask` or `reveal` that is inside wherever `array` is true.
#[pyfunction]
pub fn bitmap(array: PyReadonlyArray2<bool>) -> Result<String> {
    let (size, pixels) = (size(array.shape())?, array.as_array());
    Ok(Bitmap::new(size, |column, row| pixels[[row as usize, column as usize]])?.to_string())
}

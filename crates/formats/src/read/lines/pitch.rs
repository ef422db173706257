//! How far apart the posts of a drawing stand.

/// The greatest common divisor.
pub(super) fn gcd(mut a: usize, mut b: usize) -> usize {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// The pitch of the columns that `posts` gives for each of `rows` rows, or the column and row of
/// a post that is out of line. A wall is taller than one row, so one row that alone lowers the
/// pitch has a slip in it.
pub(super) fn across<I: Iterator<Item = usize>>(
    rows: usize,
    posts: impl Fn(usize) -> I,
) -> Result<usize, (usize, usize)> {
    let mut firsts: Vec<usize> = (0..rows).filter_map(|row| posts(row).next()).collect();
    firsts.sort_unstable();
    let origin = firsts.get(firsts.len() / 2).copied().unwrap_or(0);
    let pitches: Vec<usize> = (0..rows)
        .map(|row| posts(row).fold(0, |pitch, x| gcd(pitch, x.abs_diff(origin))))
        .collect();
    let mut below = vec![0; rows + 1];
    for row in (0..rows).rev() {
        below[row] = gcd(below[row + 1], pitches[row]);
    }
    let mut above = 0;
    for row in 0..rows {
        let others = gcd(above, below[row + 1]);
        let stray = posts(row).find(|x| others > 1 && x.abs_diff(origin) % others != 0);
        let is_fine_lattice = others <= 6 && firsts.len() >= 4;
        if let Some(x) = stray.filter(|_| is_fine_lattice) {
            return Err((x, row));
        }
        above = gcd(above, pitches[row]);
    }
    Ok(below[0])
}

/// The first of these rows whose distance from the one before is not the usual one.
pub(super) fn uneven(rows: &[usize]) -> Option<usize> {
    let mut gaps: Vec<usize> = rows.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.sort_unstable();
    let usual = *gaps.get(gaps.len() / 2)?;
    rows.windows(2).find(|pair| (pair[1] - pair[0]) % usual != 0).map(|pair| pair[1])
}

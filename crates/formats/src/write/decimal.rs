//! Numbers in text formats.

use std::fmt;

/// Shows a number to three decimal places at most, without trailing zeros.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decimal(pub f64);

impl Decimal {
    pub fn thousandths(self) -> i64 {
        (self.0 * 1000.0).round() as i64
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = self.thousandths();
        let sign = if thousandths < 0 { "-" } else { "" };
        let (whole, part) = (thousandths.unsigned_abs() / 1000, thousandths.unsigned_abs() % 1000);
        match part {
            0 => write!(f, "{sign}{whole}"),
            _ if part % 100 == 0 => write!(f, "{sign}{whole}.{}", part / 100),
            _ if part % 10 == 0 => write!(f, "{sign}{whole}.{:02}", part / 10),
            _ => write!(f, "{sign}{whole}.{part:03}"),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_short() {
        let texts = [0.0, -0.0001, 12.0, -0.5, 1.05, 2.0051]
            .map(|number| super::Decimal(number).to_string());
        assert_eq!(texts, ["0", "0", "12", "-0.5", "1.05", "2.005"]);
    }
}

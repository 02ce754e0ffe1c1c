//! Exponents, in raised letters.

use crate::tui::app::Appearance;

/// `2^(n-1)` as `2ⁿ⁻¹`, unless the terminal cannot show that.
pub fn raised(text: &str, appearance: Appearance) -> String {
    const RAISED: [char; 12] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', 'ⁿ', '⁻'];
    if appearance.ascii {
        return text.to_owned();
    }
    let Some((before, power)) = text.split_once('^') else {
        return text.to_owned();
    };
    let (power, after) = match power
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(')'))
    {
        Some(parts) => parts,
        None => power.split_at(
            power
                .find(|letter: char| !letter.is_ascii_alphanumeric())
                .unwrap_or(power.len()),
        ),
    };
    let power = power.chars().map(|letter| {
        "0123456789n-"
            .find(letter)
            .map_or(letter, |place| RAISED[place])
    });
    before.chars().chain(power).collect::<String>() + &raised(after, appearance)
}

#[test]
fn powers_are_raised() {
    assert_eq!(
        raised("2^(n-1) × 2 = 2^n, 2^64번", Appearance::default()),
        "2ⁿ⁻¹ × 2 = 2ⁿ, 2⁶⁴번"
    );
}
